import { NAME_LIMIT } from '../../../core/names.ts';
import { oneLine } from '../../../core/one-line.ts';
import { seededRandom } from '../../../core/random.ts';
import { LETTER_COUNT } from './boards.ts';
import type { Rival } from './game.ts';

// A challenge's code is one number in base 36. In hexadecimal it reads: the format's version, a
// check, the letters, the seconds, the name, `f`, then each find as its time, its letters' places
// on the board and `f`. Words are spelt out, so a link does not depend on the word list.

export interface Challenge {
  letters: string;
  seconds: number;
  rival: Rival;
}

const VERSION = '1';
const LONGEST_CODE = 2000;
const LAYOUT = /^((?:[01].){7})(..)((?:[^f].{5})*)f((?:..[0-6]{4,}f)*)$/;

const hex = (value: number, digits = 2): string => value.toString(16).padStart(digits, '0');
const numbers = (text: string, digits: number): number[] =>
  (text.match(new RegExp(`.{${digits}}`, 'g')) ?? []).map((part) => parseInt(part, 16));
const checkOf = (body: string): string => hex(Math.floor(seededRandom(body)() * 16 ** 6), 6);

export function encodeChallenge({ letters, seconds, rival }: Challenge): string {
  const places = (word: string): string => [...word].map((l) => letters.indexOf(l)).join('');
  const body = [
    ...[...letters].map((letter) => hex(letter.charCodeAt(0) - 97)),
    hex(seconds),
    ...[...oneLine(rival.name, NAME_LIMIT)].map((character) => hex(character.codePointAt(0)!, 6)),
    'f',
    ...rival.finds.map(({ word, at }) => `${hex(at)}${places(word)}f`),
  ].join('');
  return BigInt(`0x${VERSION}${checkOf(body)}${body}`).toString(36);
}

/** The challenge in a code, or null if it is damaged. Stray characters after it are ignored. */
export function decodeChallenge(text: string): Challenge | null {
  const code = /^[a-z\d]+/.exec(text.toLowerCase())?.[0];
  if (!code || code.length > LONGEST_CODE) return null;
  const digits = [...code].reduce((n, digit) => n * 36n + BigInt(parseInt(digit, 36)), 0n);
  const whole = digits.toString(16);
  const body = whole.slice(7);
  const parts = whole.startsWith(VERSION + checkOf(body)) && LAYOUT.exec(body);
  if (!parts) return null;

  const letters = String.fromCharCode(...numbers(parts[1]!, 2).map((place) => 97 + place));
  const seconds = parseInt(parts[2]!, 16);
  const name = numbers(parts[3]!, 6);
  const isBoard = /^[a-z]+$/.test(letters) && new Set(letters).size === LETTER_COUNT;
  if (!isBoard || seconds === 0 || name.some((point) => point > 0x10ffff)) return null;
  const finds = [...parts[4]!.matchAll(/(..)(\d+)f/g)].map(([, at, places]) => ({
    word: [...places!].map((place) => letters[Number(place)]).join(''),
    at: parseInt(at!, 16),
  }));
  const isRun = new Set(finds.map(({ word }) => word)).size === finds.length;
  if (!isRun || finds.some(({ at }) => at >= seconds)) return null;
  const rival = { name: oneLine(String.fromCodePoint(...name), NAME_LIMIT), finds };
  return { letters, seconds, rival };
}
