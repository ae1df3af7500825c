import type { Day } from '../../core/calendar.ts';
import { sameJson } from '../../core/json.ts';
import type { Round } from '../../core/round.ts';
import type { MadePuzzle } from '../../games/word/rules/loose-state.ts';
import { roundKey } from '../../store/entry.ts';
import { preferredRound } from '../../store/history.ts';
import { defaultSettings, type Settings } from '../../store/settings.ts';
import { mergeCircles, type Circle } from '../circle/saved.ts';
import type { History, Site } from './rules/history.ts';
import { isPlayedHere } from './rules/soundness.ts';

/** What taking in a history would do, for the preview and then for the store. */
export interface MergePlan {
  added: Round[];
  /** Rounds that are here too, and that the other copy takes further. */
  advanced: Round[];
  puzzles: MadePuzzle[];
  circles: Circle[];
  settings: Partial<Settings>;
  name: string;
  /** How many rounds are left as they are, and why. */
  left: { same: number; differing: number; coming: number; notHere: number };
}

const CHOICES: Record<string, unknown[]> = {
  theme: ['light', 'dark'],
  motion: ['reduced', 'full'],
};

/** A choice made on this device stands. */
function newSettings(mine: History['settings'], theirs: History['settings']): Partial<Settings> {
  const wanted = Object.entries(defaultSettings).filter(
    ([name, usual]) => !(name in mine) && (CHOICES[name] ?? [!usual]).includes(theirs[name]),
  );
  return Object.fromEntries(wanted.map(([name]) => [name, theirs[name]]));
}

/** Joins copies that share a key, since a file that was edited may list a record twice. */
function byKey<T>(
  items: readonly T[],
  keyOf: (item: T) => string,
  join: (kept: T | undefined, next: T) => T = (kept, next) => kept ?? next,
): Map<string, T> {
  const found = new Map<string, T>();
  for (const item of items) found.set(keyOf(item), join(found.get(keyOf(item)), item));
  return found;
}

const idOf = ({ id }: { id: string }): string => id;

const gist = ({ moves, status, tags }: Round): unknown => [moves, status, tags];

export function planMerge(mine: History, theirs: History, site: Site, today: Day): MergePlan {
  const rounds = byKey(mine.rounds, roundKey);
  const puzzles = byKey(mine.puzzles, idOf);
  const circles = byKey(mine.circles, idOf);
  const changesCircle = (circle: Circle): boolean => {
    const own = circles.get(circle.id);
    return !own || !sameJson(mergeCircles(own, circle), mergeCircles(own, own));
  };
  const plan: MergePlan = {
    added: [],
    advanced: [],
    puzzles: [...byKey(theirs.puzzles, idOf).values()].filter(({ id }) => !puzzles.has(id)),
    circles: [...byKey(theirs.circles, idOf, mergeCircles).values()].filter(changesCircle),
    settings: newSettings(mine.settings, theirs.settings),
    name: mine.player.name ? '' : theirs.player.name,
    left: { same: 0, differing: 0, coming: 0, notHere: 0 },
  };
  for (const [key, round] of byKey(theirs.rounds, roundKey, preferredRound)) {
    const own = rounds.get(key);
    if (!isPlayedHere(round, site)) plan.left.notHere++;
    else if (round.mode === 'daily' && round.key > today) plan.left.coming++;
    else if (!own) plan.added.push(round);
    else if (!sameJson(gist(preferredRound(own, round)), gist(own))) plan.advanced.push(round);
    else if (round.status !== 'playing' && !round.openEnded && !sameJson(round.moves, own.moves))
      plan.left.differing++;
    else plan.left.same++;
  }
  return plan;
}

export const changesNothing = (plan: MergePlan): boolean =>
  !plan.name &&
  [plan.added, plan.advanced, plan.puzzles, plan.circles, Object.keys(plan.settings)].every(
    ({ length }) => length === 0,
  );
