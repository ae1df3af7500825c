import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, runnerImport, type Plugin } from 'vite';
import type { CatalogEntry } from '../core/catalog-entry.ts';
import type { Brand } from './brand/load.ts';
import { copyPlugin } from './copy.ts';
import { packageRoot } from './package-root.ts';

const source = (...parts: string[]): string => normalizePath(join(packageRoot, 'src', ...parts));

/** What a brand without a `games` key gets. Any other game is opted into, and is English only. */
export const USUAL_GAMES: readonly string[] = ['margin', 'scramble', 'spellbound'];

/** What a family-safe brand does without, even if it lists them. */
export const GAMES_OF_CHANCE: readonly string[] = ['ante'];

/** The ids of the games that a brand may choose from: each folder that has an `index.ts`. */
export function optionalGames(): string[] {
  return readdirSync(source('games')).filter((id) => existsSync(source('games', id, 'index.ts')));
}

/** The one other site that a game may ask, if the brand has that game. */
export const gameOrigins = ({ games, wiki }: Brand): string[] =>
  games.includes('sidetrack') ? [new URL(wiki.api).origin] : [];

const importOf = (id: string, file: string): string =>
  `import(${JSON.stringify(source('games', id, file))})`;

const statsOf = (id: string): string =>
  existsSync(source('games', id, 'stats.ts'))
    ? `${importOf(id, 'stats.ts')}.then((part) => part.default)`
    : `${importOf(id, 'entry.ts')}.then((part) => ({ entry: part.default }))`;

/** Read from the catalog now, so that Stats can list the games without loading their rules. */
async function listedGames(brand: Brand): Promise<object[]> {
  if (brand.games.length === 0) return [];
  const { module } = await runnerImport<{ catalogOf(brand: Brand): CatalogEntry[] }>(
    source('catalog.ts'),
    { root: packageRoot, logLevel: 'silent', plugins: [copyPlugin(brand)] },
  );
  return module
    .catalogOf(brand)
    .filter(({ id }) => brand.games.includes(id))
    .map(({ id, title, band, emblem, firstDay, from, until, slot }) => ({
      id,
      title,
      band,
      emblem,
      firstDay,
      from,
      until,
      slot,
    }));
}

/** Gives the shelf and Stats a lazy loader for each of the brand's games, and drops the rest from the build. */
export function shelfPlugin(brand: Brand): Plugin {
  const all = optionalGames();
  const games = all.filter((id) => brand.games.includes(id));
  const loaders = (load: (id: string) => string, ids = games): string =>
    `{ ${ids.map((id) => `${JSON.stringify(id)}: () => ${load(id)}`).join(', ')} }`;
  const inRooms = games.filter((id) => existsSync(source('games', id, 'room.ts')));
  const modules = new Map<string, () => string | Promise<string>>([
    [
      'virtual:game-screens',
      () => `export const gameScreens = ${loaders((id) => importOf(id, 'index.ts'))};`,
    ],
    [
      'virtual:room-screens',
      () => `export const roomScreens = ${loaders((id) => importOf(id, 'room.ts'), inRooms)};`,
    ],
    ['virtual:wiki', () => `export const wiki = ${JSON.stringify(brand.wiki)};`],
    ['virtual:game-stats', () => `export const gameStats = ${loaders(statsOf)};`],
    [
      'virtual:listed-games',
      async () => `export const listedGames = ${JSON.stringify(await listedGames(brand))};`,
    ],
  ]);
  const replaced = new Map<string, string>();
  for (const id of all.filter((id) => !games.includes(id)))
    replaced.set(source('games', id, 'entry.ts'), 'export default null;');
  if (games.length === 0) {
    // Nothing opens these, but the bundler would still follow their imports.
    for (const file of ['index.ts', 'next-link.ts', 'stats.ts'])
      replaced.set(source('features/shelf', file), '');
    replaced.set(source('features/stats/chooser.ts'), 'export const gameChooser = null;');
  }
  return {
    name: 'shelf',
    enforce: 'pre',
    resolveId: (id) => (modules.has(id) ? `\0${id}` : null),
    load: (id) => replaced.get(id) ?? modules.get(id.slice(1))?.() ?? null,
  };
}
