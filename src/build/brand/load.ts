import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDay } from '../../core/calendar.ts';
import type { Language } from '../../core/language.ts';
import { ALPHABETS } from '../../maker/brand/alphabets.ts';
import { resolveColors, type Colors } from '../../maker/brand/colors.ts';
import { baseLanguage, resolveLanguage } from '../../maker/brand/languages.ts';
import { nearestName } from '../../maker/brand/nearest.ts';
import { nearestSquares } from '../../maker/brand/squares.ts';
import { InputError, type BrandBase } from '../../maker/game-folder.ts';
import { optionalGames } from '../shelf.ts';
import type { FontChoice, FontRole } from '../theme/font-sources.ts';
import { resolveCopy } from './copy.ts';
import { readJsonFile } from './json-file.ts';
import { checkShape } from './shape.ts';

/** `brand.json`, checked and with every default filled in. */
export interface Brand extends BrandBase {
  colors: Colors;
  fonts: Record<FontRole, FontChoice>;
}

const WORDING = {
  en: { tagline: 'A new word every day.', set: 'Right', near: 'Close', out: 'Absent' },
  es: { tagline: 'Una palabra nueva cada día.', set: 'Acierto', near: 'Cerca', out: 'Fuera' },
};

/** A name that is not plain ASCII gains a digest, so that two such names never share an id. */
function idFrom(name: string): string {
  const words = name
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  if (words && /^[ -~]+$/.test(name)) return words.join('-');
  const digest = createHash('sha256').update(name).digest('hex').slice(0, 6);
  return [...(words ?? ['game']), digest].join('-');
}

function readUrl(text: string): string {
  if (text === '') return '';
  const url = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url) return url.origin + url.pathname;
  throw new InputError(`url is "${text}", but must be like "https://example.org/word/".`);
}

function readGames(given: string[] | undefined, { code, alphabet }: Language): string[] {
  const known = optionalGames().sort();
  const isEnglish = baseLanguage(code) === 'en' && alphabet === ALPHABETS.en!.alphabet;
  const games = given ?? (isEnglish ? known : []);
  const unknown = games.find((id) => !known.includes(id));
  if (unknown === undefined) return [...new Set(games)];
  throw new InputError(
    `games names "${unknown}", which is not on the shelf. ` +
      `The nearest is "${nearestName(unknown, known)}", of ${known.join(', ')}.`,
  );
}

function fillIn(json: unknown): Brand {
  const given = checkShape(json);
  const name = given.name.trim().replace(/\s+/g, ' ');
  if (name === '') throw new InputError('name is empty.');
  if (!isDay(given.startDate)) {
    throw new InputError(`startDate is "${given.startDate}", but must be a date as YYYY-MM-DD.`);
  }
  const language = resolveLanguage(given.language);
  const { tagline, ...tileWords } = WORDING[baseLanguage(language.code) === 'es' ? 'es' : 'en'];
  const colors = resolveColors(given.colors);
  return {
    id: given.id ?? idFrom(name),
    name,
    tagline: (given.tagline ?? tagline).trim(),
    url: readUrl(given.url.trim()),
    startDate: given.startDate,
    wordLength: given.wordLength,
    tries: given.tries,
    language,
    tileWords: { ...tileWords, ...given.tileWords },
    colors,
    squares: nearestSquares(colors.light),
    fonts: given.fonts,
    copy: resolveCopy(given.copy),
    samples: given.samples,
    games: readGames(given.games, language),
  };
}

/** The brand that parsed `brand.json` describes. Throws an `InputError` that names each fault. */
export function resolveBrand(json: unknown): Brand {
  try {
    return fillIn(json);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message.replace(/^/gm, 'brand.json: '));
  }
}

export async function loadBrand(dir: string): Promise<Brand> {
  const path = join(dir, 'brand.json');
  if (!existsSync(path)) {
    throw new InputError(
      `There is no brand.json in ${resolve(dir)}. ` +
        'Go to a game folder, or make one with "tessera-game init DIR".',
    );
  }
  // The language says which code page a file that is not Unicode was saved in.
  const { language } = Object(readJsonFile(path));
  const code: unknown = language?.code ?? language;
  return resolveBrand(readJsonFile(path, typeof code === 'string' ? code : undefined));
}
