import { deviceOf, isSignal, piecesOf, type Clue } from './clue.ts';

/** A letter of the raw material: the piece that gave it, and its place in the answer, or -1. */
export interface Stone {
  letter: string;
  piece: number;
  place: number;
}

/** For each letter of the answer, where it stands in the material. */
type Order = number[];

const run = (from: number, length: number): Order => Array.from({ length }, (_, at) => from + at);
const without = (length: number, from: number, count: number): Order =>
  run(0, length).toSpliced(from, count);

function anagramOf(material: string, answer: string): Order[] {
  const left = [...material];
  const order = [...answer].map((letter) => {
    const at = left.indexOf(letter);
    left[at] = '';
    return at;
  });
  return material.length === answer.length && material !== answer ? [order] : [];
}

/** Each way to put the letters of `inner` somewhere within those of `outer`. */
const nested = (outer: Order, inner: Order): Order[] =>
  run(1, outer.length - 1).map((at) => outer.toSpliced(at, 0, ...inner));

/** Every order that a signal allows, given the words that it works on. */
function ordersOf(signal: string | undefined, words: string[], answer: string): Order[] {
  const material = words.join('');
  const { length } = material;
  const [first = '', second = ''] = words;
  const [left, right] = [run(0, first.length), run(first.length, second.length)];
  const [one, two] = [words.length === 1, words.length === 2];
  switch (signal) {
    case 'anagram':
      return anagramOf(material, answer);
    case 'hidden':
      return one ? run(1, length - answer.length - 1).map((at) => run(at, answer.length)) : [];
    case 'reverse':
      return [run(0, length).reverse()];
    case 'after':
      return two ? [[...right, ...left]] : [];
    case 'around':
      return two ? nested(left, right) : [];
    case 'inside':
      return two ? nested(right, left) : [];
    case 'head':
      return one ? [without(length, 0, 1)] : [];
    case 'tail':
      return one ? [without(length, length - 1, 1)] : [];
    case 'heart':
      return one ? [without(length, Math.ceil(length / 2) - 1, 2 - (length % 2))] : [];
    case 'less':
      return two
        ? left
            .filter((at) => first.startsWith(second, at))
            .map((at) => without(first.length, at, second.length))
        : [];
    default:
      return words.length > 1 ? [run(0, length)] : [];
  }
}

/** How the wordplay makes the answer, letter by letter, or null if it does not. */
export function workingOf({ answer, parse }: Clue): Stone[] | null {
  const pieces = piecesOf(parse);
  if (deviceOf(pieces) === 'double') return [];
  const stones = pieces.flatMap(({ letters }, piece) =>
    [...letters].map((letter) => ({ letter, piece })),
  );
  const words = pieces.map(({ letters }) => letters).filter(Boolean);
  const signal = pieces.map(({ role }) => role).find(isSignal);
  const order = ordersOf(signal, words, answer).find(
    (each) => each.map((at) => stones[at]?.letter ?? '?').join('') === answer,
  );
  return order ? stones.map((stone, at) => ({ ...stone, place: order.indexOf(at) })) : null;
}
