import type { Speller } from '../spelling.ts';
import { bareWord, type List, type Row } from './cells.ts';
import type { ReadOptions } from './options.ts';
import { Refused } from './reasons.ts';

const ANSWERS = /answer|solution|target|respuesta/i;
const GUESSES = /guess|valid|allowed|accept|dictionary|^all_?words$/i;
const WORDS = /^words$/i;

const namesOf = (lists: List[]): string[] => lists.map(({ name }) => name);

/** The list that was asked for, or else the only one that has the words or is named for them. */
export function chooseList(
  lists: List[],
  speller: Speller,
  { sheet, guesses }: ReadOptions,
): List | undefined {
  if (sheet !== undefined && lists.some(({ name }) => name)) {
    const asked =
      lists.find(({ name }) => name.toLowerCase() === sheet.toLowerCase()) ??
      lists[Number(sheet) - 1];
    if (asked) return asked;
    throw new Refused({ code: 'no-such-sheet', asked: sheet, sheets: namesOf(lists) });
  }
  const shown = lists.filter(({ isHidden, rows }) => !isHidden && rows.length > 0);
  const hasWord = ({ cells }: Row): boolean => cells.some((cell) => speller.fits(bareWord(cell)));
  const counts = shown.map(({ rows }) => rows.slice(0, 1000).filter(hasWord).length);
  // A sheet of notes may well have a heading or two of the right length.
  const enough = Math.min(Math.max(...counts), 3);
  if (enough <= 0) return shown[0];
  const rivals = shown.filter(
    ({ name }, at) => counts[at]! >= enough || ANSWERS.test(name) || WORDS.test(name),
  );
  const narrowings = [
    rivals,
    rivals.filter(({ name }) => (guesses ? GUESSES : ANSWERS).test(name)),
    rivals.filter(({ name }) => !guesses && !GUESSES.test(name)),
    rivals.filter(({ name }) => WORDS.test(name)),
  ];
  const only = narrowings.find(({ length }) => length === 1);
  if (only) return only[0];
  throw new Refused({ code: 'which-sheet', sheets: namesOf(rivals) });
}
