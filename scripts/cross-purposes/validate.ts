import { readFileSync } from 'node:fs';
import { isOffensiveWord, offendingWord } from '../../src/core/offensive.ts';
import { unpackWords } from '../../src/core/word-pack.ts';
import {
  deviceOf,
  isSignal,
  lettersOf,
  piecesOf,
  surfaceOf,
  type Clue,
  type Piece,
} from '../../src/games/cross-purposes/rules/clue.ts';
import { workingOf } from '../../src/games/cross-purposes/rules/working.ts';
import { ABBREVIATIONS } from './abbreviations.ts';

export const LENGTHS = { least: 4, most: 9 };
const LONGEST_SURFACE = 64;

/** All that may stand between a definition and the rest of its clue. */
const LINKS = [
  ...['', 's', 'is', 'are', 'and', 'or', 'for', 'from', 'in', 'of', 'as', 'with', 'by', 'to'],
  ...['makes', 'make', 'making', 'gives', 'giving', 'gets', 'getting', 'becomes', 'becoming'],
  ...['shows', 'reveals', 'produces', 'provides', 'creates', 'brings', 'causes', 'needs', 'means'],
  ...['leaves', 'tomake', 'toget', 'tofind', 'leadsto', 'madefrom', 'thats', 'into', 'yields'],
];
const SHORT_WORDS =
  'a i am an as at be by do ex go ha he hi if in is it ma me my no of oh on or ox pa pi so to up us we';
const BETWEEN_WORDS = ['after', 'around', 'inside', 'less'];

const dictionary = new URL('../../src/games/hunt/data/accepted.txt', import.meta.url);
const words = new Set([
  ...unpackWords(readFileSync(dictionary, 'utf8')),
  ...SHORT_WORDS.split(' '),
]);

const standsFor = ({ text, letters }: Piece): boolean =>
  words.has(letters) || !!ABBREVIATIONS[letters]?.map(lettersOf).includes(lettersOf(text));

/** A hidden answer crosses a gap, and every word that hides it has a share in it. */
function hidesNeatly({ text }: Piece, answer: string): boolean {
  const parts = text.split(/[ -]/).map(lettersOf);
  const at = parts.join('').indexOf(answer);
  const after = parts.join('').length - at - answer.length;
  return parts.length > 1 && at < parts[0]!.length && after < parts.at(-1)!.length;
}

/** Everything that is wrong with one clue. */
export function faultsOf(clue: Clue): string[] {
  const { answer, parse } = clue;
  const surface = surfaceOf(parse);
  const all = piecesOf(parse);
  const device = deviceOf(all);
  const pieces = all.filter(({ text }) => lettersOf(text));
  const roles = pieces.map(({ role }) => role);
  const signals = roles.filter(isSignal);
  const given = pieces.filter(({ letters }) => letters);
  const isLink = (at: number): boolean =>
    LINKS.includes(lettersOf(pieces[at]!.text)) && [roles[at - 1], roles[at + 1]].includes('def');
  const isBetweenWords = (at: number): boolean =>
    !!pieces[at - 1]?.letters && !!pieces[at + 1]?.letters;
  const ends = [roles[0], roles.at(-1)].filter((role) => role === 'def').length;
  const definitions = device === 'double' ? 2 : 1;
  const checks: Record<string, boolean> = {
    'has an answer that is no word of 4 to 9 letters':
      words.has(answer) && answer.length >= LENGTHS.least && answer.length <= LENGTHS.most,
    'could offend': !isOffensiveWord(answer) && !offendingWord(surface),
    'has broken marks or spacing': /^[A-Z‘“][^{}|'"\d]*$/.test(surface) && !/ {2}| $/.test(surface),
    'is too long': surface.length <= LONGEST_SURFACE,
    'has an unknown role': roles.every(
      (role) => isSignal(role) || /^(def|as|means|link)$/.test(role),
    ),
    'splits a word': !/\p{L}\{|\}\p{L}/u.test(parse),
    'needs its definition at one end, or one at each':
      ends === definitions && roles.filter((role) => role === 'def').length === definitions,
    'leaves a word unexplained': roles.every(
      (role, at) => role !== 'link' || (at > 0 && at < roles.length - 1 && isLink(at)),
    ),
    'mixes devices': signals.length <= 1 || signals.every((signal) => signal === 'join'),
    'has its signal out of place': roles.every(
      (role, at) => ![...BETWEEN_WORDS, 'join'].includes(role) || isBetweenWords(at),
    ),
    'mixes or hides letters that are not in view':
      !['anagram', 'hidden'].includes(device) || given.every(({ role }) => role === 'as'),
    'stands for something that is no word or listed abbreviation': given.every(
      (piece) => piece.role === 'as' || standsFor(piece),
    ),
    'does not make its answer': workingOf(clue) !== null,
    'hides its answer in one word, or with a word to spare':
      device !== 'hidden' || given.every((piece) => hidesNeatly(piece, answer)),
    'shows its answer': !surface.split(' ').some((word) => lettersOf(word).startsWith(answer)),
  };
  return Object.keys(checks).filter((fault) => !checks[fault]);
}

/** Everything that is wrong with a list of clues. */
export const validate = (clues: readonly Clue[]): string[] =>
  clues.flatMap((clue, index) => {
    const isRepeat = clues.findIndex(({ answer }) => answer === clue.answer) < index;
    return [...faultsOf(clue), ...(isRepeat ? ['repeats an answer'] : [])].map(
      (fault) => `${clue.answer}: "${surfaceOf(clue.parse)}" ${fault}.`,
    );
  });
