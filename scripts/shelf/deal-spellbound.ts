import { seededRandom, shuffled } from '../../src/core/random.ts';
import { pickWeighted } from '../../src/games/hunt/rules/pick.ts';
import {
  fairBoards,
  pangramSets,
  sortedLetters,
  type Board,
  type WordIndex,
} from '../../src/games/spellbound/rules/boards.ts';

/** Each letter set comes once in this many days, the second time with another centre. */
const ROUND_OF_SETS = 370;
const DAYS = 2 * ROUND_OF_SETS;
const IDEAL_WORDS = 38;

/** Boards on which most words take one ending play alike, so they are rationed and kept apart. */
const familyOf = (letters: string): string =>
  ['ing', 'ed'].find((ending) => [...ending].every((letter) => letters.includes(letter))) ?? '';

const distance = ({ answers }: Board): number => Math.abs(answers.length - IDEAL_WORDS);

/** Adds boards after the `released` ones until the schedule is full. */
export function dealSpellbound(released: readonly Board[], index: WordIndex): Board[] {
  const random = seededRandom('spellbound');
  const days = [...released];
  const boardsOf = new Map(pangramSets(index).map((set) => [set, fairBoards(set, index)]));
  const used = new Set(days.map(({ letters }) => sortedLetters(letters)));
  const appeal = (set: string): number =>
    (boardsOf.get(set)!.length > 1 ? 0 : 10) + ['', 'ed', 'ing'].indexOf(familyOf(set));
  const spare = shuffled([...boardsOf.keys()].sort(), random)
    .filter((set) => !used.has(set) && boardsOf.get(set)!.length > 0)
    .sort((a, b) => appeal(a) - appeal(b));
  const chosen = spare.splice(0, Math.max(0, ROUND_OF_SETS - days.length));

  function nextSet(): string {
    const pool = chosen.length > 0 ? chosen : spare;
    if (pool.length === 0) throw new Error('The word list has too few letter sets for a year.');
    const lastFamily = familyOf(days.at(-1)?.letters ?? '');
    const weightOf = (set: string): number =>
      familyOf(set) === '' ? 1 : familyOf(set) === lastFamily ? 0.001 : 2.5;
    return pool.splice(pool.indexOf(pickWeighted(pool, weightOf, random)), 1)[0]!;
  }

  while (days.length < DAYS) {
    const earlier = days[days.length - ROUND_OF_SETS]?.letters;
    const again = boardsOf.get(sortedLetters(earlier ?? '')) ?? [];
    const fresh = again.filter(({ letters }) => letters !== earlier);
    const boards = fresh.length > 0 ? fresh : boardsOf.get(nextSet())!;
    const best = boards.toSorted((a, b) => distance(a) - distance(b)).slice(0, 2);
    days.push(shuffled(best, random)[0]!);
  }
  return days;
}
