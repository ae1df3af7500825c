// Finds wordplay for a writer to clothe in a surface.
//   find.ts anagram 60 [seed]   sixty answers that suit a device, with their wordplay
//   find.ts planet              all the wordplay for one answer
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { DEVICES, type Device } from '../../src/games/cross-purposes/rules/clue.ts';
import { everydayTiers } from '../shelf/word-lists.ts';
import { readSenses } from '../words/wordnet.ts';
import { ABBREVIATIONS } from './abbreviations.ts';
import { LENGTHS } from './validate.ts';

const MOST_SHOWN = 8;
const TWO_LETTERS =
  'am an as at be by do go he hi in is it ma me my no of on or ox pa so to up us we';

const tiers = everydayTiers();
const words = new Set([
  ...tiers.flat().filter((word) => word.length > 2),
  ...TWO_LETTERS.split(' '),
]);
const common = [...tiers[0]!, ...tiers[1]!].filter((word) => words.has(word));
const sorted = (word: string): string => [...word].sort().join('');
const reversed = (word: string): string => [...word].reverse().join('');
const isPart = (part: string): boolean => words.has(part) || part === 'a' || part in ABBREVIATIONS;
const cuts = (word: string): number[] => [...word].map((_, at) => at).slice(1);

function indexBy(keysOf: (word: string) => string[]): (key: string) => string[] {
  const index = new Map<string, string[]>();
  for (const word of new Set([...common, ...words]))
    for (const key of keysOf(word)) index.set(key, [...(index.get(key) ?? []), word]);
  return (key) => index.get(key) ?? [];
}

const byLetters = indexBy((word) => [sorted(word)]);
const byStart = indexBy((word) => cuts(word).map((at) => word.slice(0, at)));
const byEnd = indexBy((word) => cuts(word).map((at) => word.slice(at)));
const byRemainder = indexBy((word) => [
  word.slice(1),
  word.slice(0, -1),
  word.slice(0, Math.ceil(word.length / 2) - 1) + word.slice(Math.floor(word.length / 2) + 1),
  ...cuts(word).flatMap((at) =>
    [1, 2, 3]
      .filter((count) => isPart(word.slice(at, at + count)))
      .map((count) => word.slice(0, at) + word.slice(at + count)),
  ),
]);
const senses = readSenses(words);

function anagrams(answer: string): string[] {
  const pairs = common.flatMap((word) => {
    const rest = [...word].reduce((left, letter) => left.replace(letter, ''), sorted(answer));
    const fits = rest.length === answer.length - word.length && rest.length >= word.length;
    return fits ? byLetters(rest).map((other) => `${word} ${other}`) : [];
  });
  const isMixed = (found: string): boolean => found.split(' ').every((w) => !answer.includes(w));
  return [...byLetters(sorted(answer)), ...pairs].filter(isMixed);
}

function splits(text: string, most = 3): string[] {
  const longer = cuts(text)
    .filter((at) => most > 1 && isPart(text.slice(0, at)))
    .flatMap((at) =>
      splits(text.slice(at), most - 1).map((rest) => `${text.slice(0, at)}+${rest}`),
    );
  return [...(isPart(text) ? [text] : []), ...longer];
}

const FINDERS: Record<Device, (answer: string) => string[]> = {
  anagram: anagrams,
  hidden: (answer) =>
    cuts(answer).flatMap((at) => {
      const sides = [byEnd(answer.slice(0, at)), byStart(answer.slice(at))];
      const shown = sides.map((side) => side.slice(0, 6).join('/'));
      return shown.every(Boolean) ? [shown.join(' ')] : [];
    }),
  charade: (answer) =>
    splits(answer).filter((parts) => parts !== answer && !/\+(s|d|ed|er|y)$/.test(parts)),
  container: (answer) =>
    cuts(answer).flatMap((from) =>
      cuts(answer).flatMap((to) => {
        const [outer, inner] = [answer.slice(0, from) + answer.slice(to), answer.slice(from, to)];
        return words.has(outer) && isPart(inner) ? [`${inner} in ${outer}`] : [];
      }),
    ),
  reversal: (answer) => splits(reversed(answer), 2).filter((parts) => parts !== answer),
  deletion: (answer) => [...new Set(byRemainder(answer))].filter((word) => word !== `${answer}s`),
  double(answer) {
    const usual = (senses.get(answer) ?? []).filter(({ unfit, tagCount }) => !unfit && tagCount);
    const kinds = new Map(usual.map(({ partOfSpeech, gloss }) => [partOfSpeech, gloss]));
    return kinds.size > 1 ? [...kinds.values()] : [];
  },
};

const line = (answer: string, device: Device): string =>
  FINDERS[device](answer).slice(0, MOST_SHOWN).join(', ');

const [wanted = '', count = '50', seed = ''] = process.argv.slice(2);
const device = DEVICES.find((each) => each === wanted);
if (device) {
  const isAnswer = (word: string): boolean =>
    word.length >= LENGTHS.least && word.length <= LENGTHS.most && !/(ed|ing|ly|[^s]s)$/.test(word);
  let left = Number(count);
  const pool = device === 'reversal' ? [...words] : common;
  for (const answer of shuffled(pool.filter(isAnswer), seededRandom(device + seed))) {
    const found = line(answer, device);
    if (found) console.log(`${answer}\t${found}`);
    if (found && --left === 0) break;
  }
} else {
  for (const each of DEVICES) console.log(`${each}\t${line(wanted, each)}`);
}
