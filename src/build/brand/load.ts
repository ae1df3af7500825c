import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BrandBase } from '../game-folder.ts';
import { resolveColors } from './colors.ts';
import type { Colors } from './colors.ts';
import { resolveLanguage } from './languages.ts';
import { shelfGames } from './shelf.ts';

/** `brand.json`, checked and with every default filled in. */
export interface Brand extends BrandBase {
  colors: Colors;
  fonts: { display: string; text: string };
}

export async function loadBrand(dir: string): Promise<Brand> {
  const given = JSON.parse(await readFile(join(dir, 'brand.json'), 'utf8'));
  const language = resolveLanguage(given.language);
  return {
    id: 'game',
    tagline: 'One word a day, laid in stone.',
    url: '',
    startDate: '2026-01-01',
    wordLength: 5,
    tries: 6,
    squares: { set: '🟦', near: '🟧', out: '⬛' },
    samples: false,
    games: language.code === 'en' ? shelfGames() : [],
    tileWords: { set: 'Right', near: 'Close', out: 'Absent' },
    copy: {},
    fonts: {
      display: '@fontsource-variable/unbounded',
      text: '@fontsource-variable/atkinson-hyperlegible-next',
    },
    ...given,
    language,
    colors: resolveColors(given.colors),
  };
}
