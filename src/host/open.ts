import { addDays } from '../core/calendar.ts';
import { isOnShelf, numberOn, puzzleDay, type CatalogEntry } from '../core/catalog-entry.ts';
import type { Game, Refusal } from '../core/game.ts';
import { today } from '../ui/clock.ts';
import { formatDay } from '../ui/format.ts';
import type { ScreenContext } from '../ui/screen.ts';
import { fill } from '../ui/text.ts';
import copy from './copy/shelf-game.json';
import { dayInPlay, followDay } from './daily.ts';
import { latestFirst, practiceKey } from './practice.ts';
import { roundsOf } from './rounds.ts';
import { startSession, type Session } from './session.ts';

// A shelf game's two ways in. Each waits for the database, and then gives a session.

/** Opens today's round, or last night's while it can be finished, and heads the screen with it. */
export async function openDaily<P, S, M, Data, Why extends Refusal>(
  context: ScreenContext,
  entry: CatalogEntry<Game<P, S, M, Data, Why>>,
  data: Data,
): Promise<Session<P, S, M, Data, Why>> {
  const { rules } = entry;
  await Promise.all([0, -1].map((days) => roundsOf(rules).read('daily', addDays(today(), days))));
  const day = dayInPlay(rules);
  const date = formatDay(day, { day: 'numeric', month: 'short' });
  context.setHeading(entry.title, fill(copy.numbered, { n: numberOn(entry, day), date }));
  followDay(context, { rules, day, hasEnded: () => !isOnShelf(entry, today()) });
  const puzzle = rules.daily(data, puzzleDay(entry, day));
  return startSession(entry, { mode: 'daily', key: day, puzzle }, context.signal);
}

/** Opens the current round of an endless mode. `adapt` suits a dealt puzzle to a mode of the game's own. */
export async function openPractice<P, S, M, Data, Why extends Refusal>(
  context: ScreenContext,
  entry: CatalogEntry<Game<P, S, M, Data, Why>>,
  data: Data,
  mode = 'practice',
  adapt = (puzzle: P): P => puzzle,
): Promise<Session<P, S, M, Data, Why>> {
  const { rules } = entry;
  const key = await practiceKey(context, rules, mode);
  const [stored, all] = await Promise.all([
    roundsOf(rules).read(mode, key),
    roundsOf(rules).list(),
  ]);
  const recent = all.sort(latestFirst).map(({ puzzle }) => puzzle);
  const puzzle = stored?.puzzle ?? adapt(rules.deal(data, key, puzzleDay(entry, today()), recent));
  return startSession(entry, { mode, key, puzzle }, context.signal);
}
