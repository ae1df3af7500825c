import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../package-root.ts';

/** The ids of the games that can stand on the shelf. */
export function shelfGames(): string[] {
  const folder = join(packageRoot, 'src/games');
  return readdirSync(folder)
    .filter((id) => existsSync(join(folder, id, 'entry.ts')))
    .sort();
}
