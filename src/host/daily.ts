import { addDays, type Day } from '../core/calendar.ts';
import { numberOn } from '../core/catalog-entry.ts';
import type { Round } from '../core/round.ts';
import { everySecond, onWake, today } from '../ui/clock.ts';
import { notify } from '../ui/messages.ts';
import type { ScreenContext } from '../ui/screen.ts';
import { formatDay } from '../ui/format.ts';
import { fill } from '../ui/text.ts';
import copy from './copy/shelf-game.json';
import { newRound, roundsOf, startSession, type Session, type ShelfGame } from './session.ts';

/** A round under way at midnight can be finished until this hour. */
const GRACE_HOUR = 3;

const inGrace = (day: Day): boolean =>
  addDays(day, 1) === today() && new Date().getHours() < GRACE_HOUR;

/** An open-ended round has no finish to wait for. */
const isUnderWay = ({ status, moves, openEnded }: Round): boolean =>
  status === 'playing' && moves.length > 0 && !openEnded;

/** An untouched board moves to the new day by itself; one that has been played offers it. */
function followMidnight(session: { round: Round }, { signal, reopen }: ScreenContext): void {
  let offered = false;
  function look(awoke: boolean): void {
    const { round } = session;
    const mayStay = inGrace(round.key);
    if (round.key === today() || (mayStay && isUnderWay(round))) return;
    if (awoke || !mayStay || round.moves.length === 0) return reopen();
    if (offered) return;
    offered = true;
    signal.addEventListener('abort', notify(copy.newDay, { label: copy.playIt, run: reopen }));
  }
  everySecond(() => look(false), signal);
  onWake(() => look(true), signal);
}

/** Opens today's round, or last night's while it can be finished, and heads the screen with it. */
export async function openDaily<Puzzle, State, Move>(
  game: ShelfGame<Puzzle, State, Move>,
  context: ScreenContext,
  puzzleOf: (number: number) => Puzzle,
): Promise<Session<Puzzle, State, Move>> {
  const { entry } = game;
  const rounds = roundsOf(game);
  const [day, yesterday] = [today(), addDays(today(), -1)];
  const late = inGrace(yesterday) ? await rounds.read('daily', yesterday) : undefined;
  const round =
    (late && isUnderWay(late) ? late : await rounds.read('daily', day)) ??
    newRound(game, { mode: 'daily', key: day, puzzle: puzzleOf(numberOn(entry, day)) });
  const date = formatDay(round.key, { day: 'numeric', month: 'short' });
  context.setHeading(entry.title, fill(copy.numbered, { n: numberOn(entry, round.key), date }));
  const session = startSession(game, round, context.signal);
  followMidnight(session, context);
  return session;
}
