import { afterFrame } from '../../../../ui/after-frame.ts';
import { card } from '../../../../ui/controls.ts';
import { h } from '../../../../ui/dom.ts';
import { pause } from '../../../../ui/motion.ts';
import type { WordRound } from '../../rules/game.ts';
import copy from '../copy/review.json';
import type { Reviewed } from '../reviewing.ts';
import { bothGames } from './boards.ts';
import { guessItem } from './guesses.ts';
import { narrowingChart } from './narrowing.ts';
import { coachNote } from './note.ts';
import './review.css';
import { scoresExplained } from './scores.ts';

/** The page from the top down. Laying out all of it in one frame would be a long task. */
const PARTS: ((round: WordRound, reviewed: Reviewed) => HTMLElement[])[] = [
  (round, [entries, coachTurns]) => [coachNote(round, entries, coachTurns)],
  (_, [entries, coachTurns]) => [
    h(
      'div',
      { class: 'review-pair' },
      card(copy.bothGames, bothGames(entries, coachTurns)),
      card(copy.narrowing, narrowingChart(entries, coachTurns)),
    ),
  ],
  ({ puzzle }, [entries]) => {
    const items = entries.map((entry, index) => guessItem(entry, index, puzzle.tries));
    return [card(copy.guessByGuess, h('ol', { class: 'guesses' }, items)), scoresExplained()];
  },
];

const built = new WeakMap<Reviewed, HTMLElement[][]>();

function partOf(round: WordRound, reviewed: Reviewed, index: number): HTMLElement[] {
  const parts = built.get(reviewed) ?? [];
  built.set(reviewed, parts);
  return (parts[index] ??= PARTS[index]!(round, reviewed));
}

/** Makes the page's nodes before they are asked for, a part in each task. */
export async function buildReview(round: WordRound, reviewed: Reviewed): Promise<void> {
  for (const index of PARTS.keys()) {
    partOf(round, reviewed, index);
    await pause(0);
  }
}

export async function showReview(
  page: HTMLElement,
  round: WordRound,
  reviewed: Reviewed,
): Promise<void> {
  page.replaceChildren();
  for (const index of PARTS.keys()) {
    // The nodes are kept, and a later visit may have them by now.
    if (!page.isConnected) return;
    page.append(...partOf(round, reviewed, index));
    await afterFrame();
  }
}
