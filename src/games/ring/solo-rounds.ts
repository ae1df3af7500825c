import { isOver } from '../../core/round.ts';
import { latestFirst } from '../../host/practice.ts';
import { roundsOf } from '../../host/rounds.ts';
import { startSession, type SessionOf } from '../../host/session.ts';
import { randomId } from '../../store/player.ts';
import { every, today } from '../../ui/clock.ts';
import { soloRings } from './bank.ts';
import entry from './entry.ts';
import { rules, type RingRound } from './rules/game.ts';
import type { Move, Why } from './rules/moves.ts';
import type { RingPuzzle } from './rules/puzzle.ts';
import type { RingState } from './rules/state.ts';
import { viewOf, type RingView } from './rules/view.ts';
import type { Live } from './view/live.ts';

export type Solo = SessionOf<typeof rules>;

/** The latest of these rounds to be played on a ring. */
export const lastOn = (rounds: RingRound[], { id }: RingPuzzle): RingRound | undefined =>
  rounds.filter(({ puzzle }) => 'ring' in puzzle && puzzle.ring.id === id).sort(latestFirst)[0];

/** Starts the clock. The first ring started on a day is that day's round, for the streak and Circle. */
export async function startSolo(
  ring: RingPuzzle,
  timer: number,
  signal: AbortSignal,
): Promise<Solo> {
  const rounds = await roundsOf(rules).list();
  const last = lastOn(rounds, ring);
  // Another tab may have started it meanwhile.
  if (last && !isOver(last)) return startSession(entry, last, signal);
  const hasDaily = rounds.some(({ mode, key }) => mode === 'daily' && key === today());
  const place = hasDaily ? { mode: 'practice', key: randomId() } : { mode: 'daily', key: today() };
  const puzzle = { ring, every: timer, ...(last && { again: true as const }) };
  const session = startSession(entry, { ...place, puzzle }, signal);
  session.play({ do: 'start' }, soloRings);
  return session;
}

/** A round on this device, in the shape of one in a room. */
export function liveOf(session: Solo, signal: AbortSignal): Live {
  const look = (): RingView => viewOf(session.state as RingState, '', session.now());
  const listeners: (() => void)[] = [];
  const refusalListeners: ((why: Why, move: Move) => void)[] = [];
  let view = look();

  function update(): void {
    view = look();
    listeners.forEach((listener) => listener());
  }

  function tick(): void {
    const due = Math.min(view.turnsAt ?? Infinity, view.limitAt ?? Infinity);
    if (view.summary || session.now() < due) return;
    session.tick();
    update();
  }

  // A timed turn may have won the game while the page was shut.
  if (view.summary && !isOver(session.round)) session.tick();
  session.watch(update);
  every(100, tick, signal);
  return {
    get view() {
      return view;
    },
    now: session.now,
    async send(move) {
      const refusal = session.play(move, soloRings);
      if (refusal) refusalListeners.forEach((listener) => listener(refusal as Why, move));
      return refusal;
    },
    watch: (listener) => void listeners.push(listener),
    onRefusal: (listener) => void refusalListeners.push(listener),
  };
}
