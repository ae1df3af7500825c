import type { CatalogEntry } from './core/catalog-entry.ts';
import margin from './games/margin/entry.ts';
import scramble from './games/scramble/entry.ts';
import spellbound from './games/spellbound/entry.ts';

// The build turns the entry of a game that the brand leaves out into null.
const entries: (CatalogEntry | null)[] = [spellbound, scramble, margin];

/** The shelf's games in order, retired events included: their rounds still count. */
export const catalog: readonly CatalogEntry[] = entries.filter((entry) => entry !== null);
