import { canonicalJson } from '../../../core/json.ts';
import { isOver } from '../../../core/round.ts';
import type { Child } from '../../../ui/dom.ts';
import { announce } from '../../../ui/messages.ts';
import { reportMissingPart } from '../../../ui/notices.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { prepareReview } from '../coach/load.ts';
import { cluesFor, type Clue } from '../rules/clues.ts';
import { guessesOf, type WordRound } from '../rules/game.ts';
import type { WordSession } from '../session.ts';
import { drawBoard, rowsOf, tilesOf } from './board.ts';
import { clueText, endText } from './phrases.ts';
import { liftRow, revealRow } from './reveal.ts';
import { ruleMark } from './rule-mark.ts';

export interface StageOptions {
  context: ScreenContext;
  /** Shown with the result, in place of the game's own definition. */
  meaning?: string;
  /** The result's last row. Without one it counts down to the next day's word. */
  resultFooter?(): Child;
}

/** Shows a game: its board, each fresh guess turning in its turn, and then its result. */
export interface Stage {
  /** Draws the game as it is stored, with `draft` in its next row. */
  show(draft: string, unknown: boolean): void;
  /** Plays out the guess that was just made here, after any that is still turning. */
  reveal(waited: boolean): void;
}

export function createStage(play: HTMLElement, session: WordSession, options: StageOptions): Stage {
  const { signal } = options.context;
  const length = tilesOf(rowsOf(play)[0]!).length;
  const showResult = resultSlot(play, options);
  const showRule = ruleMark(play);
  let typing = { draft: '', unknown: false };
  /** For each guess that is yet to be revealed, how many of the board's tiles have turned. */
  const revealing: { turned: number }[] = [];
  let reveals = Promise.resolve();

  const clues = (): Clue[] => {
    const state = session.current()?.state;
    return state ? cluesFor(state.guesses, state.puzzle.answer) : [];
  };

  function draw(fresh = false): void {
    const round = session.current()?.round;
    const over = isOver(round) && revealing.length === 0;
    const turned = revealing[0]?.turned ?? Infinity;
    drawBoard(play, {
      ...typing,
      ...(isOver(round) && { draft: '' }),
      clues: clues(),
      turned,
      over,
    });
    showRule(round, over);
    showResult(over ? round : undefined, fresh);
  }

  async function reveal(index: number, clue: Clue, waited: boolean): Promise<void> {
    const row = rowsOf(play)[index]!;
    await revealRow(row, clue.marks, waited, (count) => {
      revealing[0]!.turned = index * length + count;
      draw();
    });
    if (signal.aborted) return;
    const { round } = session.current()!;
    const isLast = revealing.length === 1;
    announce(`${clueText(clue)} ${isLast ? endText(round) : ''}`);
    if (isLast && round.status === 'won') await liftRow(row);
    revealing.shift();
    draw(true);
  }

  return {
    show(draft, unknown) {
      typing = { draft, unknown };
      draw();
    },
    reveal(waited) {
      const all = clues();
      revealing.push({ turned: (all.length - 1) * length });
      reveals = reveals.then(() => reveal(all.length - 1, all.at(-1)!, waited));
      const prepare = (): void => prepareReview(session.current()!.round, signal);
      // The coach waits for the row to turn, unless its review may be the next thing asked for.
      if (isOver(session.current()!.round)) prepare();
      else void reveals.then(prepare);
    },
  };
}

/** Gives the function that keeps the result of a finished round, or none, below the board. */
function resultSlot(
  play: HTMLElement,
  options: StageOptions,
): (round: WordRound | undefined, fresh: boolean) => void {
  let shown: { of: string; panel: Promise<HTMLElement | undefined> } | undefined;
  return (round, fresh) => {
    const of = round && canonicalJson([guessesOf(round), round.status, round.tags]);
    if (of === shown?.of) return;
    // An erasure, a restore or another tab's last guess can change a result that is on screen.
    void shown?.panel.then((panel) => panel?.remove());
    shown = undefined;
    if (!round || !of) return;
    // A game that was over when it was opened must not show its keyboard first.
    play.classList.toggle('awaits-result', !fresh);
    const panel = import('./result.ts')
      .then(
        ({ appendResult }) => appendResult(play, round, { ...options, fresh }),
        () => void reportMissingPart(),
      )
      .finally(() => play.classList.remove('awaits-result'));
    shown = { of, panel };
  };
}
