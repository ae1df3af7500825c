import { isSpeltWith, type Language } from '../../core/language.ts';
import { InputError } from '../game-folder.ts';
import { ALPHABETS } from './alphabets.ts';

type Letters = string | string[];

export type GivenLanguage =
  | string
  | { code?: string; alphabet?: Letters; keyboard?: Letters[]; fold?: Record<string, string> };

const LONGEST_ROW = 13;
const MOST_LETTERS = 48;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** `es` for `es-MX`. */
export const baseLanguage = (code: string): string => code.split('-')[0]!.toLowerCase();

export function readCode(code: string): string {
  try {
    return Intl.getCanonicalLocales(code.trim().replace('_', '-'))[0]!;
  } catch {
    throw new InputError(`language "${code}" is not a language code such as "en" or "es-MX".`);
  }
}

/** Letters in lower case, without the spaces or commas that may stand between them. */
function readLetters(key: string, given: Letters, code: string): string {
  const typed = [...[given].flat().join('').replace(/[\s,]/g, '')];
  // One at a time, or a Σ that ends a row would become the final ς.
  const letters = typed.map((letter) => letter.toLocaleLowerCase(code)).join('');
  const stray = /[^\p{L}\p{N}]/u.exec(letters);
  if (stray) throw new InputError(`language.${key} holds "${stray[0]}", which is not a letter.`);
  return letters;
}

const missingFrom = (have: string, wanted: string): string[] =>
  [...wanted].filter((letter) => !have.includes(letter));

function refuseRepeats(key: string, letters: string): void {
  const repeated = [...letters].find((letter, index, all) => all.indexOf(letter) !== index);
  if (repeated) throw new InputError(`language.${key} has "${repeated}" twice.`);
}

function checkAlphabet(alphabet: string): void {
  refuseRepeats('alphabet', alphabet);
  if (RIGHT_TO_LEFT.test(alphabet)) {
    throw new InputError('language.alphabet is written right to left, which is not supported.');
  }
  const count = [...alphabet].length;
  if (count < 5 || count > MOST_LETTERS) {
    throw new InputError(`language.alphabet needs 5 to ${MOST_LETTERS} letters, and has ${count}.`);
  }
}

function checkKeyboard(keyboard: string[], alphabet: string): void {
  const keys = keyboard.join('');
  refuseRepeats('keyboard', keys);
  const [absent, extra] = [missingFrom(keys, alphabet), missingFrom(alphabet, keys)];
  if (absent.length > 0) {
    throw new InputError(`language.keyboard has no key for: ${absent.join(' ')}.`);
  }
  if (extra.length > 0) {
    throw new InputError(`language.keyboard has keys outside the alphabet: ${extra.join(' ')}.`);
  }
  if (keyboard.some((row) => row === '' || [...row].length > LONGEST_ROW)) {
    throw new InputError(`Each row of language.keyboard needs 1 to ${LONGEST_ROW} letters.`);
  }
}

/** The language's own rows where they nearly suit the alphabet, or else rows in its order. */
function defaultKeyboard(alphabet: string, familiar: string[]): string[] {
  const rows = familiar.map((row) => [...row].filter((letter) => alphabet.includes(letter)));
  const extra = missingFrom(familiar.join(''), alphabet);
  if (rows.length > 0 && rows.every((row) => row.length > 3) && extra.length <= 4) {
    // Enter and Backspace take three keys' room in the last row.
    const room = (row: string[]): number => row.length + (row === rows.at(-1) ? 3 : 0);
    for (const letter of extra) rows.reduce((a, b) => (room(b) < room(a) ? b : a)).push(letter);
    return rows.map((row) => row.join(''));
  }
  const letters = [...alphabet];
  const count = letters.length > 33 ? 4 : letters.length > 17 ? 3 : 2;
  const width = Math.ceil((letters.length + 3) / count);
  return Array.from({ length: count }, () => letters.splice(0, width).join('')).filter(Boolean);
}

function readFold(given: Record<string, string>, alphabet: string, code: string): Language['fold'] {
  const pairs = Object.entries(given).map((pair) => {
    const [from, to] = pair.map((letter) => letter.toLocaleLowerCase(code)) as [string, string];
    if ([...from].length !== 1 || alphabet.includes(from)) {
      throw new InputError(`language.fold: "${from}" must be one letter outside the alphabet.`);
    }
    if (to === '' || [...to].length > 2 || !isSpeltWith(to, alphabet)) {
      throw new InputError(
        `language.fold: "${from}" must become one or two letters of the alphabet.`,
      );
    }
    return [from, to];
  });
  return Object.fromEntries(pairs);
}

export function resolveLanguage(given: GivenLanguage): Language {
  const parts = typeof given === 'string' ? { code: given } : given;
  const code = readCode(parts.code ?? 'en');
  const known = ALPHABETS[baseLanguage(code)];
  const rows = parts.keyboard?.map((row) => readLetters('keyboard', row, code));
  const letters = parts.alphabet ?? known?.alphabet ?? rows;
  if (letters === undefined) {
    throw new InputError(
      `language "${parts.code}" has no built-in alphabet. Use one of ` +
        `${Object.keys(ALPHABETS).join(', ')}, or give its letters: ` +
        `"language": { "code": "${code}", "alphabet": "abc..." }.`,
    );
  }
  const alphabet = readLetters('alphabet', letters, code);
  checkAlphabet(alphabet);
  const keyboard = rows ?? defaultKeyboard(alphabet, known?.keyboard ?? []);
  checkKeyboard(keyboard, alphabet);
  const inherited = Object.entries(known?.fold ?? {}).filter(
    ([from, to]) => !alphabet.includes(from) && isSpeltWith(to, alphabet),
  );
  const fold = readFold(parts.fold ?? Object.fromEntries(inherited), alphabet, code);
  return { code, alphabet, keyboard, fold };
}
