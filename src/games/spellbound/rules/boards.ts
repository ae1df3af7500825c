import { shuffled, type Random } from '../../../core/random.ts';
import { pickWeighted } from '../../hunt/rules/pick.ts';

export const LETTER_COUNT = 7;
export const SHORTEST = 4;
const PANGRAMS_NEEDED = 2;
const FEWEST_WORDS = 20;
const MOST_WORDS = 80;

export interface Board {
  /** The centre letter, then the other six. */
  letters: string;
  /** The everyday words, sorted. */
  answers: string[];
}

/** Everyday words by the set of letters that they use, which is one bit a letter. */
export type WordIndex = ReadonlyMap<number, readonly string[]>;

export function letterSet(word: string): number {
  let set = 0;
  for (let at = 0; at < word.length; at++) set |= 1 << (word.charCodeAt(at) - 97);
  return set;
}

export const isPangram = (word: string): boolean => new Set(word).size === LETTER_COUNT;

export const fitsABoard = (word: string): boolean =>
  word.length >= SHORTEST && !word.includes('s') && new Set(word).size <= LETTER_COUNT;

export function indexWords(words: Iterable<string>): WordIndex {
  const index = new Map<number, string[]>();
  for (const word of words) {
    const set = letterSet(word);
    const others = index.get(set);
    if (others) others.push(word);
    else index.set(set, [word]);
  }
  return index;
}

export function boardOf(letters: string, index: WordIndex): Board {
  const [all, centre] = [letterSet(letters), letterSet(letters[0]!)];
  const answers: string[] = [];
  for (let subset = all; subset > 0; subset = (subset - 1) & all) {
    if (subset & centre) answers.push(...(index.get(subset) ?? []));
  }
  return { letters, answers: answers.sort() };
}

export function isFair({ answers }: Board): boolean {
  const inRange = answers.length >= FEWEST_WORDS && answers.length <= MOST_WORDS;
  return inRange && answers.filter(isPangram).length >= PANGRAMS_NEEDED;
}

export const sortedLetters = (word: string): string => [...new Set(word)].sort().join('');

/** Each set of seven letters that has enough pangrams, with its letters in order. */
export function pangramSets(index: WordIndex): string[] {
  return [...index.values()]
    .filter((words) => words.length >= PANGRAMS_NEEDED && isPangram(words[0]!))
    .map((words) => sortedLetters(words[0]!));
}

export function fairBoards(set: string, index: WordIndex): Board[] {
  return [...set].map((centre) => boardOf(centre + set.replace(centre, ''), index)).filter(isFair);
}

/** Gives a set's weight, which is greater the fewer of `sets` share its letters. */
export function rarityAmong(sets: readonly string[]): (set: string) => number {
  const uses = new Map<string, number>();
  for (const letter of sets.join('')) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  return (set) =>
    Math.sqrt([...set].reduce((product, letter) => (product * sets.length) / uses.get(letter)!, 1));
}

const weightsByIndex = new WeakMap<WordIndex, [set: string, weight: number][]>();

function weightedSets(index: WordIndex): [set: string, weight: number][] {
  if (!weightsByIndex.has(index)) {
    const sets = pangramSets(index);
    const rarity = rarityAmong(sets);
    weightsByIndex.set(
      index,
      sets.map((set) => [set, rarity(set)]),
    );
  }
  return weightsByIndex.get(index)!;
}

/** A practice board on none of the letter sets in `avoid`, or on any once those are all there is. */
export function newBoard(index: WordIndex, avoid: readonly string[], random: Random): Board {
  const avoided = new Set(avoid.map(sortedLetters));
  const weights = new Map(weightedSets(index).filter(([set]) => !avoided.has(set)));
  while (weights.size > 0) {
    const [set] = pickWeighted([...weights], ([, weight]) => weight, random);
    const [board] = shuffled(fairBoards(set, index), random);
    if (board) return board;
    weights.delete(set);
  }
  if (avoid.length === 0) throw new RangeError('These words make no fair board.');
  return newBoard(index, [], random);
}
