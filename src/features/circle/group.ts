import { brand } from 'virtual:brand';
import { catalog } from '../../catalog.ts';
import { wordRounds } from '../../games/word/saved.ts';
import { allRounds } from '../../store/history.ts';
import { store } from '../../store/index.ts';
import { player } from '../../store/player.ts';
import type { Value } from '../../store/store.ts';
import { today } from '../../ui/clock.ts';
import copy from './copy/circle.json';
import { tidyName } from './rules/chat/names.ts';
import { circleGames, OWN_GAME, type CircleGame } from './rules/games.ts';
import { openLedger, type Ledger, type OwnRounds } from './rules/ledger.ts';
import { playersOf } from './rules/lists.ts';
import { ownResults } from './rules/own-rounds.ts';
import { circles, type Circle } from './saved.ts';

export const games: readonly CircleGame[] = circleGames(brand, catalog);

export const chosenCircle: Value<string> = store.value(
  'chosenCircle',
  '',
  (data) => typeof data === 'string',
);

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

const sharedTags = (game: string): readonly string[] =>
  game === OWN_GAME ? ['hard'] : (catalog.find(({ id }) => id === game)?.sharedTags ?? []);

async function readOwnRounds(): Promise<OwnRounds> {
  const lists = await Promise.all([
    wordRounds.list('daily'),
    ...catalog.map(({ id }) => allRounds(id)),
  ]);
  const name = tidyName(player.get().name) ?? UNNAMED;
  return { name, results: ownResults(lists.flat(), sharedTags) };
}

export async function readGroup(): Promise<Group | null> {
  const [all, id, rounds] = await Promise.all([
    circles.list(),
    chosenCircle.read(),
    readOwnRounds(),
  ]);
  const circle = all.find((one) => one.id === id) ?? all[0];
  if (!circle) return null;
  const own = { ...rounds, id: player.get().id };
  const ledger = openLedger(circle, games, own, today());
  const byArrival = [...new Set(playersOf(ledger.rounds))];
  const tints = new Map(byArrival.map((name, n) => [name, `--band-${TINTS[n % TINTS.length]}`]));
  return { circle, others: all.filter((one) => one !== circle), own, ledger, tints };
}
