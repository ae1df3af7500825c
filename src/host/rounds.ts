import type { Game } from '../core/game.ts';
import { asOf } from '../core/play.ts';
import { roundKind } from '../core/round-merge.ts';
import type { Round } from '../core/round.ts';
import { store } from '../store/index.ts';
import type { Watch } from '../store/store.ts';

/** One game's stored rounds, each as it stands now: one whose time ran out unwatched has ended. */
export interface Rounds<R extends Round> {
  peek(mode: string, key: string): R | undefined;
  read(mode: string, key: string): Promise<R | undefined>;
  list(mode?: string): Promise<R[]>;
  /** Keeps the round at once, merged with other tabs' turns. */
  save(round: R): Promise<boolean>;
  watch: Watch;
}

const opened = new WeakMap<Game, Rounds<Round>>();

function openRounds(game: Game): Rounds<Round> {
  const kind = roundKind(game);
  const records = store.collection(kind);
  const save = (round: Round): Promise<boolean> => records.save(kind.idOf!(round), round);

  function standing<Stored extends Round | undefined>(stored: Stored): Stored {
    const round = stored && asOf(game, stored, new Date());
    // Once seen to have ended it stays so, whatever the clock says later.
    if (round && round !== stored) queueMicrotask(() => void save(round));
    return round as Stored;
  }

  return {
    peek: (mode, key) => standing(records.peek(`${mode}/${key}`)),
    read: async (mode, key) => standing(await records.read(`${mode}/${key}`)),
    list: async (mode) => (await records.list(mode && `${mode}/`)).map(standing),
    save,
    watch: records.watch,
  };
}

export function roundsOf<P, M>(game: Game<P, unknown, M>): Rounds<Round<P, M>> {
  if (!opened.has(game)) opened.set(game, openRounds(game));
  return opened.get(game) as Rounds<Round<P, M>>;
}
