import type { CatalogEntry } from '../core/catalog-entry.ts';
import { isInTime } from '../core/day-window.ts';
import type { Game, Refusal } from '../core/game.ts';
import { sameJson } from '../core/json.ts';
import { newRound, play, replay, roundOf } from '../core/play.ts';
import type { Round, Turn } from '../core/round.ts';
import { player, randomId } from '../store/player.ts';
import { roundsOf } from './rounds.ts';

/** One round on screen, saved on each move and kept in step with other tabs. */
export interface Session<
  Puzzle = unknown,
  State = unknown,
  Move = unknown,
  Data = never,
  Why extends Refusal = Refusal,
> {
  readonly entry: CatalogEntry;
  readonly round: Round<Puzzle, Move>;
  readonly state: State;
  /** The round's own clock, which runs on when the device's is set back. */
  now(): number;
  /** Keeps a move, or says why not. `at` is for a move that had to wait for its data. */
  play(move: Move, data: Data, at?: number): Why | { kind: 'malformed' | 'over' } | null;
  /** Stores how far a timed round's clock has run, which ends it when its time is up. */
  tick(): void;
  /** Calls `listener` after each change. Animate only one made `here`, not in another tab. */
  watch(listener: (here: boolean) => void): void;
}

export type SessionOf<Rules> =
  Rules extends Game<infer P, infer S, infer M, infer Data, infer Why>
    ? Session<P, S, M, Data, Why>
    : never;

export interface Opening<Puzzle> extends Pick<Round<Puzzle>, 'mode' | 'key' | 'puzzle'> {
  /** A daily round opened after its day: late even in the hours left for finishing one. */
  late?: boolean;
}

/** Opens the stored round at a place, or a new one on `puzzle`, which is stored with its first move. */
export function startSession<P, S, M, Data, Why extends Refusal>(
  entry: CatalogEntry<Game<P, S, M, Data, Why>>,
  { late, ...opening }: Opening<P>,
  signal: AbortSignal,
): Session<P, S, M, Data, Why> {
  const { rules } = entry;
  const { mode, key } = opening;
  const rounds = roundsOf(rules);
  const listeners: ((here: boolean) => void)[] = [];
  const latest = (): Round<P, M> => rounds.peek(mode, key) ?? newRound(rules, opening);
  let round = latest();
  let state = replay(rules, round);
  let isSaving = false;
  let lastNow = 0;
  /** How far the device's clock has been set back under the round. */
  let setBack = 0;

  function now(): number {
    const [clock, reached] = [Date.now(), Math.max(lastNow, round.seenAt)];
    if (round.turns.length === 0) return clock;
    setBack = clock >= reached ? 0 : Math.max(setBack, reached - clock);
    return (lastNow = clock + setBack);
  }

  function update(here: boolean): void {
    const before = round;
    round = latest();
    // A tick that ends nothing is no news.
    if (sameJson({ ...before, seenAt: 0 }, { ...round, seenAt: 0 })) return;
    state = replay(rules, round);
    if (!signal.aborted) listeners.forEach((listener) => listener(here));
  }

  function save(next: Round<P, M>): void {
    isSaving = true;
    void rounds.save(next);
    isSaving = false;
    update(true);
  }

  rounds.watch(() => isSaving || update(false), signal);

  return {
    entry,
    get round() {
      return round;
    },
    get state() {
      return state;
    },
    now,
    play(move, data, at) {
      const before = latest();
      const isLate = late || (mode === 'daily' && !isInTime(key, new Date()));
      const turn: Turn = {
        id: randomId().slice(-8),
        by: player.peek().id,
        // A turn always sorts after those that its player had seen.
        at: at ? Math.max(at, before.startedAt + 1) : Math.max(now(), before.seenAt + 1),
        ...(isLate && { late: true }),
        move,
      };
      const played = play(rules, before, turn, data);
      if ('refusal' in played) return played.refusal;
      save(played.round);
      return null;
    },
    tick: () => save(roundOf(rules, { ...round, seenAt: now() })),
    watch: (listener) => void listeners.push(listener),
  };
}
