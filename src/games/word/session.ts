import { brand } from 'virtual:brand';
import { replay } from '../../core/round.ts';
import { settings } from '../../store/settings.ts';
import { loadDictionary, loadSchedule, puzzleOf } from './lists.ts';
import {
  difficultyOf,
  GAME,
  wordRules,
  type Mode,
  type Refusal,
  type WordPuzzle,
  type WordRound,
} from './rules/game.ts';
import { isInTime } from '../../core/day-window.ts';
import type { Schedule } from '../../core/schedule.ts';
import { wordRounds } from './saved.ts';

export interface GameAddress {
  mode: Mode;
  key: string;
  /** Opened after its day: it is late even in the hours left for finishing a game under way. */
  late?: boolean;
  /** The puzzle for a game that has not begun; a stored game has its own. */
  puzzle(schedule: Schedule): WordPuzzle;
}

/** One game between the rules and the store, with no view. */
export interface Session {
  round(): WordRound | undefined;
  /** Fetches what is missing, and resolves whether or not it came. */
  prepare(): Promise<unknown>;
  isPrepared(): boolean;
  /** Whether a full row is known to be no word. */
  isUnknown(guess: string): boolean;
  /** The round, stored if it had not begun; nothing while its word list is missing. */
  begin(): WordRound | undefined;
  /** Keeps the guess or says why not. `unchecked` means a list is missing. */
  guess(word: string): Refusal | 'unchecked' | null;
}

export function createSession({ mode, key, puzzle, late: openedLate }: GameAddress): Session {
  let schedule: Schedule | undefined;
  let dictionary: string[] | undefined;
  let chosen: WordPuzzle | undefined;
  const round = (): WordRound | undefined => wordRounds.peek(mode, key);

  function roundOrNew(): WordRound | undefined {
    const stored = round();
    if (stored || !schedule) return stored;
    return {
      game: GAME,
      mode,
      key,
      puzzle: (chosen ??= puzzle(schedule)),
      moves: [],
      limit: brand.tries,
      status: 'playing',
      tags: [],
      startedAt: Date.now(),
      finishedAt: null,
    };
  }

  // Without the dictionary the answers still make a playable game.
  const isWord = (word: string): boolean =>
    dictionary?.includes(word) ??
    !!schedule?.words.some((shown) => puzzleOf(shown).answer === word);
  const rules = wordRules(isWord);

  function tagsAfterGuess({ tags, moves }: WordRound): string[] {
    const { hard, strict } = settings.get();
    const isFirst = moves.length === 0;
    const late = openedLate || (mode === 'daily' && !isInTime(key, new Date()));
    const added = { hard: isFirst && (hard || strict), strict: isFirst && strict, late };
    return [
      ...new Set([...tags, ...Object.entries(added).flatMap(([tag, on]) => (on ? tag : []))]),
    ];
  }

  return {
    round,
    prepare: () =>
      Promise.allSettled([
        loadSchedule().then((loaded) => (schedule = loaded)),
        loadDictionary().then((loaded) => (dictionary = loaded)),
      ]),
    isPrepared: () => !!schedule && !!dictionary,
    // A friend's word may be off the list, and must not stand out from other such rows.
    isUnknown: (word) =>
      !!dictionary && !isWord(word) && (mode === 'custom' || word !== round()?.puzzle.answer),
    begin() {
      const begun = roundOrNew();
      return begun && wordRounds.save(begun);
    },
    guess(word) {
      const before = roundOrNew();
      if (!before) return 'unchecked';
      if (before.status !== 'playing') return { kind: 'over' };
      const {
        puzzle: { answer },
        moves,
        limit: tries = brand.tries,
      } = before;
      const state = replay(rules, {
        puzzle: { answer, tries, difficulty: difficultyOf(before) },
        moves,
      });
      const refusal = rules.check(state, word);
      if (refusal) return refusal.kind === 'unknown' && !dictionary ? 'unchecked' : refusal;
      const { status } = rules.result(rules.apply(state, word));
      const finishedAt = status === 'playing' ? null : Date.now();
      wordRounds.save({
        ...before,
        moves: [...moves, word],
        tags: tagsAfterGuess(before),
        status,
        finishedAt,
      });
      return null;
    },
  };
}
