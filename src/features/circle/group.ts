import * as v from 'valibot';
import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import type { CatalogEntry } from '../../core/catalog-entry.ts';
import { roundsOf } from '../../host/rounds.ts';
import { store } from '../../store/index.ts';
import { player } from '../../store/player.ts';
import { settings } from '../../store/settings.ts';
import type { Value } from '../../store/store.ts';
import { today } from '../../ui/clock.ts';
import copy from './copy/circle.json';
import { tidyName } from './rules/chat/names.ts';
import { circleGames, type CircleGame } from './rules/games.ts';
import { openLedger, type Ledger, type OwnRounds } from './rules/ledger.ts';
import { playersOf } from './rules/lists.ts';
import { ownResults } from './rules/own-rounds.ts';
import { circles, type Circle } from './saved.ts';

export const catalog: readonly CatalogEntry[] = catalogOf(brand);

export const games: readonly CircleGame[] = circleGames(catalog);

export const chosenCircle: Value<string> = store.value('chosenCircle', '', v.string());

/** The chosen circle, with all that follows from it. */
export interface Group {
  circle: Circle;
  others: Circle[];
  own: OwnRounds;
  ledger: Ledger;
  /** The colour token of each player, in the order in which they first played. */
  tints: Map<string, string>;
}

/** What follows `circle` in an address. */
export type Path = (string | number)[];

export type Update = (circle: Circle, now: number) => Circle;

/** What a view can do besides drawing itself. */
export interface Controls {
  signal: AbortSignal;
  /** Applies a change to the latest stored copy of the circle, and draws the view again. */
  change(update: Update): Promise<void>;
  /** Draws the view at `address(...path)` in place of this one. */
  show(...path: Path): Promise<void>;
}

/** What each view of a circle is given. */
export type Page = Group & Controls;

/** This device's player until they say who they are. Nothing is ever stored under this name. */
export const UNNAMED: string = copy.unnamed;

const TINTS = ['today', 'practice', 'stats', 'create', 'friend', 'a', 'c', 'b', 'settings'];

async function readOwnRounds(): Promise<OwnRounds> {
  const results = await Promise.all(
    catalog.map(async (entry) => ownResults(entry, await roundsOf(entry.rules).list('daily'))),
  );
  return { name: tidyName(settings.get().name) ?? UNNAMED, results: results.flat() };
}

export async function readGroup(): Promise<Group | null> {
  const [all, id, rounds] = await Promise.all([
    circles.list(),
    chosenCircle.read(),
    readOwnRounds(),
  ]);
  const circle = all.find((one) => one.id === id) ?? all[0];
  if (!circle) return null;
  const own = { ...rounds, id: player.peek().id };
  const ledger = openLedger(circle, games, own, today());
  const byArrival = [...new Set(playersOf(ledger.rounds))];
  const tints = new Map(byArrival.map((name, n) => [name, `--band-${TINTS[n % TINTS.length]}`]));
  return { circle, others: all.filter((one) => one !== circle), own, ledger, tints };
}
