import type { WordGameBrand } from './core/brand.ts';
import type { CatalogEntry } from './core/catalog-entry.ts';
import ante from './games/ante/entry.ts';
import cache from './games/cache/entry.ts';
import crossPurposes from './games/cross-purposes/entry.ts';
import inkling from './games/inkling/entry.ts';
import margin from './games/margin/entry.ts';
import oneWord from './games/one-word/entry.ts';
import quarry from './games/quarry/entry.ts';
import ring from './games/ring/entry.ts';
import scramble from './games/scramble/entry.ts';
import sidetrack from './games/sidetrack/entry.ts';
import spellbound from './games/spellbound/entry.ts';
import { wordEntry } from './games/word/entry.ts';

/** Every game in order, the brand's word game first. Retired events stay: their rounds still count. */
export function catalogOf(brand: WordGameBrand): CatalogEntry[] {
  const entries: (CatalogEntry | null)[] = [
    wordEntry(brand),
    spellbound,
    scramble,
    margin,
    ring,
    inkling,
    crossPurposes,
    sidetrack,
    oneWord,
    quarry,
    ante,
    cache,
  ];
  // The build turns the entry of a game that the brand leaves out into null.
  return entries.filter((entry) => entry !== null);
}
