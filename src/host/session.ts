import type { CatalogEntry } from '../core/catalog-entry.ts';
import { sameJson } from '../core/json.ts';
import { replay, type Round, type Rules } from '../core/round.ts';
import { store } from '../store/index.ts';
import type { Rounds } from '../store/store.ts';

/** What the shared parts need of a game. */
export interface ShelfGame<Puzzle, State, Move> {
  entry: CatalogEntry;
  rules: Pick<Rules<Puzzle, State, Move, never>, 'start' | 'apply' | 'result'>;
  /** Whether play on this puzzle goes on after a win. */
  isOpenEnded?(puzzle: Puzzle): boolean;
}

/** One round on screen, saved on each move and kept in step with other tabs. */
export interface Session<Puzzle, State, Move> {
  readonly entry: CatalogEntry;
  readonly round: Round<Puzzle, Move>;
  readonly state: State;
  /** Saves a move that the rules allow. The first move may settle the puzzle and its tags. */
  play(move: Move, choices?: Partial<Pick<Round<Puzzle>, 'puzzle' | 'tags'>>): void;
  /** Calls `listener` after each move. Animate only when it was made `here`, not in another tab. */
  watch(listener: (here: boolean) => void): void;
}

export function roundsOf<Puzzle, State, Move>(
  game: ShelfGame<Puzzle, State, Move>,
): Rounds<Round<Puzzle, Move>> {
  return store.rounds(game.entry.id, game.entry.isSound);
}

/** A round that is stored only once it has a move. */
export function newRound<Puzzle, State, Move>(
  { entry, isOpenEnded }: ShelfGame<Puzzle, State, Move>,
  place: Pick<Round<Puzzle>, 'mode' | 'key' | 'puzzle'>,
): Round<Puzzle, Move> {
  return {
    game: entry.id,
    ...place,
    ...(isOpenEnded?.(place.puzzle) && { openEnded: true }),
    moves: [],
    status: 'playing',
    tags: [],
    startedAt: Date.now(),
    finishedAt: null,
  };
}

export function startSession<Puzzle, State, Move>(
  game: ShelfGame<Puzzle, State, Move>,
  first: Round<Puzzle, Move>,
  signal: AbortSignal,
): Session<Puzzle, State, Move> {
  const rounds = roundsOf(game);
  const listeners: ((here: boolean) => void)[] = [];
  let round = first;
  let state = replay(game.rules, round);
  let saving = false;

  function save(next: Round<Puzzle, Move>): Round<Puzzle, Move> {
    const result = game.rules.result(replay(game.rules, next));
    const finishedAt = result.status === 'playing' ? null : (next.finishedAt ?? Date.now());
    saving = true;
    const saved = rounds.save({ ...next, ...result, finishedAt });
    saving = false;
    return saved;
  }

  /** Moves joined from two tabs or devices are worth more than either had stored. */
  function rescore(): void {
    const { score = 0 } = game.rules.result(state);
    if (round.openEnded && score > (round.score ?? 0)) round = save(round);
  }
  rescore();

  function show(next: Round<Puzzle, Move>, here: boolean): void {
    round = next;
    state = replay(game.rules, round);
    rescore();
    if (!signal.aborted) listeners.forEach((listener) => listener(here));
  }

  rounds.watch(() => {
    const stored = rounds.peek(round.mode, round.key);
    if (!saving && stored && !sameJson(stored, round)) show(stored, false);
  }, signal);

  return {
    entry: game.entry,
    get round() {
      return round;
    },
    get state() {
      return state;
    },
    play(move, choices) {
      const latest = rounds.peek(round.mode, round.key) ?? round;
      const settled =
        latest.moves.length > 0 ? latest : { ...latest, ...choices, startedAt: Date.now() };
      show(save({ ...settled, moves: [...latest.moves, move] }), true);
    },
    watch: (listener) => void listeners.push(listener),
  };
}
