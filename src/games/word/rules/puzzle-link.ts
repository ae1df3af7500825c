import { unescaped } from '../../../core/address.ts';
import { wrap } from '../../../core/calendar.ts';
import { foldWord, isSpeltWith, type Language } from '../../../core/language.ts';
import { textFromBase64Url, textToBase64Url } from '../../../core/links.ts';
import { cleanText, NAME_LIMIT } from '../../../core/names.ts';
import { fitsBoard, LONGEST, SHORTEST } from './lengths.ts';

export interface FriendPuzzle {
  word: string;
  from?: string;
  hint?: string;
}

export interface LinkFormat {
  /** The length of a word whose code does not state one. */
  wordLength: number;
  /** Takes a word of any length that a board can have. */
  anyLength?: boolean;
  language: Pick<Language, 'code' | 'alphabet' | 'fold'>;
}

export const HINT_LIMIT = 80;
/** No real link comes near this, so longer text is refused unread. */
const LINK_LIMIT = 4096;
/** Links already sent depend on these: never change them. */
const SHIFTS = [12, 2, 22, 10, 10, 7, 17, 5];

export const ENGLISH_FIVE: LinkFormat = {
  wordLength: 5,
  language: { code: 'en', alphabet: 'abcdefghijklmnopqrstuvwxyz', fold: {} },
};

const shiftAt = (position: number, size: number): number => (SHIFTS[position] ?? 1) % size || 1;

const sharesFactor = (a: number, b: number): boolean => (b === 0 ? a > 1 : sharesFactor(b, a % b));

/** Each weight shares no factor with the alphabet's size, so any one changed letter alters the sum. */
function checkIndex(indexes: number[], size: number): number {
  let weight = 0;
  let sum = 1;
  for (const index of indexes) {
    do weight++;
    while (sharesFactor(weight, size));
    sum += weight * index;
  }
  return sum % size;
}

export function encodeLink(
  { word, from = '', hint = '' }: FriendPuzzle,
  format: LinkFormat,
): string {
  const { wordLength, anyLength, language } = format;
  const { alphabet } = language;
  const played = foldWord(word.trim(), language);
  const fits = anyLength ? fitsBoard(played.length) : played.length === wordLength;
  if (!fits || !isSpeltWith(played, alphabet)) {
    const length = anyLength ? `${SHORTEST} to ${LONGEST}` : wordLength;
    throw new RangeError(`A puzzle's word has ${length} letters from "${alphabet}".`);
  }
  const size = alphabet.length;
  const indexes = [...played].map((letter) => alphabet.indexOf(letter));
  const shifted = indexes.map((index, position) => (index + shiftAt(position, size)) % size);
  const code = [checkIndex(indexes, size), ...shifted].map((index) => alphabet[index]).join('');
  const texts = [
    cleanText(from, NAME_LIMIT, language.code),
    cleanText(hint, HINT_LIMIT, language.code),
  ].map(textToBase64Url);
  // With its length stated, a code that is cut short cannot pass for a shorter word's.
  const stated = played.length === wordLength ? '' : `${played.length}-`;
  return [stated + code, ...texts].join('.').replace(/\.+$/, '');
}

function readText(part: string, limit: number, language: string): string {
  // Punctuation that a chat app took into the link follows the last base64url digit.
  const text = textFromBase64Url(/^([\w-]*)[^\w-]*$/.exec(part)?.[1] ?? '') ?? '';
  return /\p{Cc}/u.test(text) || [...text].length > limit ? '' : cleanText(text, limit, language);
}

/** The puzzle in a link's code, or null when the code is damaged. A damaged name or hint is dropped. */
export function decodeLink(
  link: string,
  { wordLength, language }: LinkFormat,
): FriendPuzzle | null {
  if (typeof link !== 'string' || link.length > LINK_LIMIT) return null;
  const [code = '', name = '', hintPart = ''] = unescaped(link)
    .trim()
    .split(/[?&#]/)[0]!
    .split('.');
  const [, stated, written = ''] =
    /^(?:([3-9]|10)-)?([\p{L}\p{M}]*)[^\p{L}\p{N}]*$/u.exec(code) ?? [];
  const letters = foldWord(written, language);
  const { alphabet } = language;
  if (letters.length !== Number(stated ?? wordLength) + 1 || !isSpeltWith(letters, alphabet))
    return null;
  const size = alphabet.length;
  const [check, ...shifted] = [...letters].map((letter) => alphabet.indexOf(letter));
  const indexes = shifted.map((index, position) => wrap(index - shiftAt(position, size), size));
  if (check !== checkIndex(indexes, size)) return null;
  const word = indexes.map((index) => alphabet[index]).join('');
  // Base64url depends on case, so a link put wholly in upper case has lost its name and hint.
  if (/\p{Lu}/u.test(code) && !/[a-z]/.test(name + hintPart)) return { word };
  const from = readText(name, NAME_LIMIT, language.code);
  const hint = readText(hintPart, HINT_LIMIT, language.code);
  return { word, ...(from && { from }), ...(hint && { hint }) };
}
