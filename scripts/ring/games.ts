import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { packageRoot } from '../../src/build/package-root.ts';
import { groupBy } from '../../src/core/lists.ts';
import {
  answerOf,
  entriesOf,
  type RingPuzzle,
  type RingSize,
} from '../../src/games/ring/rules/puzzle.ts';

export const SIZES: RingSize[] = [5, 6, 7];

/** The most games, of all 45, that one word may be an answer in. */
export const MOST_USES = 6;

export const isSolo = ({ id }: { id: string }): boolean => id.startsWith('solo-');

export const wordsOn = (rows: string[]): string[] =>
  entriesOf(rows).map((entry) => answerOf(rows, entry));

const soloFile = (size: RingSize): string =>
  join(packageRoot, `src/games/ring/puzzles/solo-${size}.json`);
const roomsFile = (size: RingSize): string =>
  join(packageRoot, `src/server/ring/puzzles-${size}.json`);

export function readGames(): RingPuzzle[] {
  return [...SIZES.map(soloFile), ...SIZES.map(roomsFile)]
    .filter((file) => existsSync(file))
    .flatMap((file) => JSON.parse(readFileSync(file, 'utf8')) as RingPuzzle[]);
}

export async function writeGames(games: RingPuzzle[]): Promise<void> {
  const files = groupBy(games, (game) => (isSolo(game) ? soloFile : roomsFile)(game.size));
  for (const [filepath, its] of files) {
    const options = { ...(await resolveConfig(filepath)), filepath };
    writeFileSync(filepath, await format(JSON.stringify(its), options));
  }
}
