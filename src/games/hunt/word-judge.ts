import type { Rules } from '../../core/round.ts';
import { pause } from '../../ui/motion.ts';
import { loadDictionary, type IsWord } from './dictionary.ts';
import { elapsed, type Hunt, type HuntMove } from './rules/hunt.ts';
import type { Session } from '../../host/session.ts';

/** How long the end of a round waits for words that wait for the dictionary. */
const PATIENCE_MS = 3000;

export interface JudgeOptions<Puzzle, State, Refusal extends { kind: string }> {
  rulesWith(isWord: IsWord): Rules<Puzzle, State, HuntMove, Refusal>;
  /** The words that the game itself holds, which need not wait for the dictionary. */
  isEveryday: IsWord;
  onAccept(word: string): void;
  onRefuse(word: string, refusal: Refusal): void;
  /** The word waits for the dictionary, or the dictionary `failed` to load. */
  onWait(word: string, failed: boolean): void;
}

export interface Judge {
  submit(word: string): void;
  /** Ends the round, once the words entered in time have been judged. */
  finish(): Promise<void>;
}

export function createJudge<Puzzle, State extends Hunt, Refusal extends { kind: string }>(
  session: Session<Puzzle, State, HuntMove>,
  options: JudgeOptions<Puzzle, State, Refusal>,
): Judge {
  let dictionary: IsWord | null = null;
  let waiting: Promise<void> | undefined;
  const load = async (): Promise<void> => void (dictionary = await loadDictionary());
  const isWord: IsWord = (word) => options.isEveryday(word) || (dictionary?.(word) ?? false);
  const rules = options.rulesWith(isWord);
  void load();

  function judge(find: { word: string }, mayWait: boolean): void {
    const refusal = rules.check(session.state, find);
    if (!refusal) {
      session.play(find);
      options.onAccept(find.word);
    } else if (refusal.kind !== 'unknown' || dictionary) options.onRefuse(find.word, refusal);
    else {
      options.onWait(find.word, !mayWait);
      if (mayWait) waiting = load().then(() => judge(find, false));
    }
  }

  return {
    submit(word) {
      const { state } = session;
      const time = state.puzzle.seconds && { at: Math.floor(elapsed(state, Date.now())) };
      judge({ word, ...(time || {}) }, true);
    },
    async finish() {
      if (waiting) await Promise.race([waiting, pause(PATIENCE_MS)]);
      if (!session.state.ended) session.play({ end: true });
    },
  };
}
