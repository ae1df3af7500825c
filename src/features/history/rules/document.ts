import { isObject } from '../../../core/json.ts';
import { CIRCLE_VERSION } from '../../circle/rules/circle.ts';
import type { History, Reading, Refusal, Site } from './history.ts';
import { isSoundCircle, isSoundPuzzle, isSoundRound } from './soundness.ts';

// The JSON object that a backup file and a transfer link both hold.

export const FORMAT = 'word-game-history';
export const VERSION = 1;

const NAME_SHOWN = 40;

export type Document = History & { format: string; version: number; site: string; name: string };

export const toDocument = (history: History, { id, name }: Site): Document => ({
  format: FORMAT,
  version: VERSION,
  site: id,
  name,
  ...history,
});

/** Why this release of this site cannot read a document's contents, if it cannot. */
export function headingFault(data: unknown, site: Site): Refusal | undefined {
  if (!isObject(data) || data.format !== FORMAT) return { fault: 'foreign' };
  if (typeof data.version === 'number' && data.version > VERSION) return { fault: 'newer' };
  if (data.version !== VERSION || typeof data.site !== 'string') return { fault: 'damaged' };
  if (data.site === site.id) return undefined;
  const name = typeof data.name === 'string' && data.name !== site.name ? data.name : data.site;
  return { fault: 'otherGame', name: [...name.slice(0, 99)].slice(0, NAME_SHOWN).join('') };
}

const isPlayer = (player: unknown): player is History['player'] =>
  isObject(player) && typeof player.name === 'string' && Number.isFinite(player.createdAt);

const isNewerCircle = (circle: unknown): boolean =>
  isObject(circle) && typeof circle.version === 'number' && circle.version > CIRCLE_VERSION;

/** All of the history, or the first fault: half a restore would pass for a whole one. */
export function readDocument(data: unknown, site: Site): Reading {
  const refusal = headingFault(data, site);
  if (refusal) return refusal;
  const { player, settings, rounds, puzzles, circles } = data as Record<string, unknown>;
  const hasLists = Array.isArray(rounds) && Array.isArray(puzzles) && Array.isArray(circles);
  if (!hasLists || !isPlayer(player) || !isObject(settings)) return { fault: 'damaged' };
  if (circles.some(isNewerCircle)) return { fault: 'newer' };

  const firstBad = [
    ['badRound', rounds.findIndex((round) => !isSoundRound(round, site))],
    ['badPuzzle', puzzles.findIndex((puzzle) => !isSoundPuzzle(puzzle))],
    ['badCircle', circles.findIndex((circle) => !isSoundCircle(circle))],
  ] as const;
  for (const [fault, index] of firstBad) if (index >= 0) return { fault, place: index + 1 };

  const plain = Object.entries(settings).filter(
    (entry): entry is [string, string | boolean] =>
      typeof entry[1] === 'string' || typeof entry[1] === 'boolean',
  );
  return {
    history: {
      player: { name: player.name, createdAt: player.createdAt },
      settings: Object.fromEntries(plain),
      rounds,
      puzzles,
      circles,
    },
  };
}
