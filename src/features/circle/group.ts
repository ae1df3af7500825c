import * as v from 'valibot';
import { roundsOf } from '../../host/rounds.ts';
import { store } from '../../store/index.ts';
import { player } from '../../store/player.ts';
import { settings } from '../../store/settings.ts';
import type { Value } from '../../store/store.ts';
import { today } from '../../ui/clock.ts';
import copy from './copy/circle.json';
import { catalog, games } from './games.ts';
import { tidyName } from './rules/chat/names.ts';
import { openLedger, type Ledger, type OwnRounds } from './rules/ledger.ts';
import { playersOf } from './rules/lists.ts';
import type { LiveCircle } from './rules/live.ts';
import { ownResults } from './rules/own-rounds.ts';
import { circles, type Circle } from './saved.ts';

export { catalog, games };

export const chosenCircle: Value<string> = store.value('chosenCircle', '', v.string());

/** The chosen circle, with all that follows from it. */
export interface Group {
  circle: Circle;
  others: Circle[];
  own: OwnRounds;
  ledger: Ledger;
  /** The colour token of each player, in the order in which they first played. */
  tints: Map<string, string>;
  /** Every live circle of this account, and this one if it is among them. */
  allLive: LiveCircle[];
  live?: LiveCircle;
}

/** Whether this player may correct results, rename players and change the rules. */
export const keepsScore = ({ live }: Pick<Group, 'live'>): boolean =>
  !live || live.owner === live.viewer;

/** What follows `circle` in an address. */
export type Path = (string | number)[];

export type Update = (circle: Circle, now: number) => Circle;

export interface Saved {
  before?: Circle;
  changed: Circle;
  canUndo: boolean;
}

/** What a view can do besides drawing itself. */
export interface Controls {
  signal: AbortSignal;
  /** Changes the latest copy of a circle, wherever it is kept. Nothing if a server refused it. */
  save(id: string, update: (stored?: Circle) => Circle): Promise<Saved | undefined>;
  /** Saves a change to the chosen circle, and draws the view again. */
  change(update: Update): Promise<Saved | undefined>;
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
  const copies = SITE.isOnline ? await import('./live/copies.ts') : undefined;
  const [onDevice, allLive = [], id, rounds] = await Promise.all([
    circles.list(),
    copies?.readCopies(),
    chosenCircle.read(),
    readOwnRounds(),
  ]);
  const all = [...allLive.map(({ circle }) => circle), ...onDevice];
  const circle = all.find((one) => one.id === id) ?? all[0];
  if (!circle) return null;
  const own = { ...rounds, id: player.peek().id };
  const live = allLive.find((one) => one.circle === circle);
  const ledger = live ? copies!.ledgerOf(live) : openLedger(circle, games, own, today());
  const byArrival = [...new Set(playersOf(ledger.rounds))];
  const tints = new Map(byArrival.map((name, n) => [name, `--band-${TINTS[n % TINTS.length]}`]));
  return { circle, others: all.filter((one) => one !== circle), own, ledger, tints, allLive, live };
}
