import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { SiteBrand } from '../core/brand.ts';
import { packageRoot } from './package-root.ts';

const SCREENS = 'virtual:game-screens';
const source = (...parts: string[]): string => normalizePath(join(packageRoot, 'src', ...parts));

/** The ids of the games that a brand may choose from: each folder that has an `index.ts`. */
export function optionalGames(): string[] {
  return readdirSync(source('games')).filter((id) => existsSync(source('games', id, 'index.ts')));
}

/** Gives the shelf a lazy loader for each of the brand's games, and drops the rest from the build. */
export function shelfPlugin({ games }: Pick<SiteBrand, 'games'>): Plugin {
  const loaders: string[] = [];
  const replaced = new Map<string, string>();
  for (const id of optionalGames()) {
    const screen = JSON.stringify(source('games', id, 'index.ts'));
    if (games.includes(id)) loaders.push(`${JSON.stringify(id)}: () => import(${screen})`);
    else replaced.set(source('games', id, 'entry.ts'), 'export default null;');
  }
  if (games.length === 0) {
    // Nothing opens these, but the bundler would still follow their imports.
    for (const file of ['index.ts', 'stats.ts']) replaced.set(source('features/shelf', file), '');
  }
  replaced.set(`\0${SCREENS}`, `export const gameScreens = { ${loaders.join(', ')} };`);
  return {
    name: 'shelf',
    enforce: 'pre',
    resolveId: (id) => (id === SCREENS ? `\0${SCREENS}` : null),
    load: (id) => replaced.get(id) ?? null,
  };
}
