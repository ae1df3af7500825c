import { isBarred } from 'virtual:family-safe';
import { startSession, type Opening, type SessionOf } from '../../host/session.ts';
import { settings } from '../../store/settings.ts';
import { isListed, lists, wordData } from './lists.ts';
import type { Difficulty } from './rules/constraints.ts';
import { rules, type Why, type WordData, type WordMove, type WordPuzzle } from './rules/game.ts';
import { entry, wordRounds } from './saved.ts';

export interface WordOpening extends Omit<Opening<WordPuzzle>, 'puzzle'> {
  /** The puzzle for a game that has not begun; a stored game has its own. */
  puzzle(data: WordData): WordPuzzle;
  /** A guess need not be a word. */
  anyLetters?: boolean;
  /** Guesses that are refused as offensive, at no cost, besides those that the brand refuses. */
  isOffensive?(guess: string): boolean;
}

/** The host's session for a board that is on screen before its word lists have arrived. */
export interface WordSession {
  /** Nothing until the puzzle is known. */
  current(): SessionOf<typeof rules> | undefined;
  /** Keeps a move or says why not. `unchecked` means that a list is missing. */
  play(move: WordMove): Why | { kind: 'malformed' | 'over' | 'unchecked' } | null;
  guess(word: string): ReturnType<WordSession['play']>;
}

/** `onChange` hears of what other tabs, a restore and the database bring. */
export function openWordSession(
  opening: WordOpening,
  onChange: () => void,
  signal: AbortSignal,
): WordSession {
  const { mode, key, late, anyLetters } = opening;
  const isOffensive = (word: string): boolean => isBarred(word) || !!opening.isOffensive?.(word);
  let session: SessionOf<typeof rules> | undefined;

  function current(): typeof session {
    if (session) return session;
    const puzzle =
      wordRounds.peek(mode, key)?.puzzle ?? (lists.schedule && opening.puzzle(wordData()));
    session = puzzle && startSession(entry, { mode, key, late, puzzle }, signal);
    session?.watch((here) => here || onChange());
    return session;
  }

  function play(move: WordMove): ReturnType<WordSession['play']> {
    const data = { ...wordData(), isOffensive, ...(anyLetters && { isWord: () => true }) };
    const refusal = current()?.play(move, data);
    const isUnchecked =
      refusal === undefined ||
      (refusal?.kind === 'unknown' && 'guess' in move && isListed(move.guess) === undefined);
    return isUnchecked ? { kind: 'unchecked' } : refusal;
  }

  function guess(word: string): ReturnType<typeof play> {
    const { guesses = [], difficulty } = current()?.state ?? {};
    const rule = guesses.length > 0 ? difficulty : chosenDifficulty();
    return play({ guess: word, row: guesses.length, ...(rule !== 'normal' && { rule }) });
  }

  wordRounds.watch(() => session || onChange(), signal);
  void wordRounds.read(mode, key);
  return { current, play, guess };
}

/** The rule that the next game will take with its first guess. */
export function chosenDifficulty(): Difficulty {
  const { hard, strict } = settings.get();
  return strict ? 'strict' : hard ? 'hard' : 'normal';
}
