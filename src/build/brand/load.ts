import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Wiki } from '../../core/brand.ts';
import { isDay } from '../../core/calendar.ts';
import type { Language } from '../../core/language.ts';
import { ALPHABETS } from '../../maker/brand/alphabets.ts';
import { resolveColors, type Colors } from '../../maker/brand/colors.ts';
import { baseLanguage, resolveLanguage } from '../../maker/brand/languages.ts';
import { nearestName } from '../../maker/brand/nearest.ts';
import { nearestSquares } from '../../maker/brand/squares.ts';
import { InputError, type BrandBase } from '../../maker/game-folder.ts';
import { GAMES_OF_CHANCE, optionalGames, USUAL_GAMES } from '../shelf.ts';
import type { FontChoice, FontRole } from '../theme/font-sources.ts';
import { readSiteUrl } from './addresses.ts';
import { englishCopy, resolveCopy, type Strings } from './copy.ts';
import { readJsonFile } from './json-file.ts';
import { translationOf } from './language-file.ts';
import type { LogoFiles } from './logo.ts';
import { readOffensive, readPlay, readPublisher, readText } from './publisher.ts';
import { checkShape, type GivenBrand } from './shape.ts';
import { readWiki } from './wiki.ts';

/** `brand.json`, checked and with every default filled in. */
export interface Brand extends BrandBase {
  colors: Colors;
  fonts: Record<FontRole, FontChoice>;
  /** Other origins that the page's policy allows. */
  origins: string[];
  wiki: Wiki;
  /** The logos as `brand.json` names them, and once `loadBrand` has read them. */
  logoPaths: { own?: string; sponsor?: string };
  logos: { own?: LogoFiles; sponsor?: LogoFiles };
}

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

function readGames(given: string[] | undefined, { code, alphabet }: Language): string[] {
  const known = optionalGames().sort();
  const isEnglish = baseLanguage(code) === 'en' && alphabet === ALPHABETS.en!.alphabet;
  const games = given ?? (isEnglish ? USUAL_GAMES : []);
  const unknown = games.find((id) => !known.includes(id));
  if (unknown === undefined) return [...new Set(games)];
  throw new InputError(
    `games names "${unknown}", which is not on the shelf. ` +
      `The nearest is "${nearestName(unknown, known)}", of ${known.join(', ')}.`,
  );
}

/** Runs a step whose faults are those of `brand.json`. */
function inBrandFile<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message.replace(/^/gm, 'brand.json: '));
  }
}

/** `tagline` and `tileWords` are strings like any other, with keys of their own for short. */
function shorthands({ tagline, tileWords }: GivenBrand): Record<string, string> {
  const own = Object.entries({ ...(tagline !== undefined && { tagline }), ...tileWords });
  return Object.fromEntries(own.map(([key, text]) => [`brand.${key}`, text]));
}

function fillIn(
  given: GivenBrand,
  language: Language,
  english: Strings,
  translation: Strings,
): Brand {
  const name = readText('name', given.name);
  if (!isDay(given.startDate)) {
    throw new InputError(`startDate is "${given.startDate}", but must be a date as YYYY-MM-DD.`);
  }
  const copy = { ...resolveCopy(given.copy, translation, english), ...shorthands(given) };
  const text = (key: string): string => copy[`brand.${key}`] ?? (english[`brand.${key}`] as string);
  const games = readGames(given.games, language).filter(
    (id) => !given.familySafe || !GAMES_OF_CHANCE.includes(id),
  );
  const colors = resolveColors(given.colors);
  return {
    id: given.id ?? idFrom(name),
    name,
    tagline: text('tagline').trim(),
    url: readSiteUrl(given.url.trim()),
    startDate: given.startDate,
    // The shop is reached from the shelf, and is in English.
    ...readPlay(given, games.length > 0 && baseLanguage(language.code) === 'en'),
    tries: given.tries,
    language,
    tileWords: { set: text('set'), near: text('near'), out: text('out') },
    colors,
    squares: nearestSquares(colors.light),
    fonts: given.fonts,
    copy,
    samples: given.samples,
    games,
    wiki: readWiki(given.wiki),
    familySafe: given.familySafe ?? false,
    offensive: readOffensive(given),
    ...readPublisher(given, text('sponsor')),
    logoPaths: { own: given.logo, sponsor: given.sponsor?.logo },
    logos: {},
  };
}

/**
 * The brand that parsed `brand.json` describes, with the language files of `dir` if it is given.
 * Throws an `InputError` that names each fault.
 */
export function resolveBrand(json: unknown, dir?: string): Brand {
  const given = inBrandFile(() => checkShape(json));
  const language = inBrandFile(() => resolveLanguage(given.language));
  const english = englishCopy();
  const translation = translationOf(language.code, english, dir);
  return inBrandFile(() => fillIn(given, language, english, translation));
}

async function withLogos(brand: Brand, dir: string): Promise<Brand> {
  const read = async (key: string, file?: string): Promise<LogoFiles | undefined> =>
    // Most commands would otherwise load the image library for nothing.
    file ? (await import('./logo.ts')).readLogo(dir, file, `brand.json: ${key}`) : undefined;
  const own = await read('logo', brand.logoPaths.own);
  const sponsor = await read('sponsor.logo', brand.logoPaths.sponsor);
  return {
    ...brand,
    logos: { own, sponsor },
    ...(own && { logo: own.page }),
    ...(sponsor && { sponsor: { ...brand.sponsor!, logo: sponsor.page } }),
  };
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
  const json = readJsonFile(path, typeof code === 'string' ? code : undefined);
  return withLogos(resolveBrand(json, dir), dir);
}
