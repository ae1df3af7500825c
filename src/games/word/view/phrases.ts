import { fill, upper } from '../../../ui/text.ts';
import copy from '../copy/play.json';
import type { Clue } from '../rules/clues.ts';
import type { WordRound } from '../rules/game.ts';
import type { WordSession } from '../session.ts';

/** A letter's place in a word. A brand's own wording may stop at the eighth. */
export const ordinal = (index: number): string => copy.places.split(' ')[index] ?? `${index + 1}.`;

export function refusalText(refusal: NonNullable<ReturnType<WordSession['play']>>): string {
  // Another tab's guess came first, and the board shows it now.
  if (refusal.kind === 'stale' || refusal.kind === 'malformed') return copy.stale;
  if (!('letter' in refusal)) return copy[refusal.kind];
  const letter = upper(refusal.letter);
  if ('index' in refusal)
    return fill(copy[refusal.kind], { letter, place: ordinal(refusal.index) });
  const { kind, count } = refusal;
  const forms =
    kind === 'mustContain'
      ? [copy.mustContain, copy.mustContain, copy.mustContainMany]
      : [copy.mustOmit, copy.atMostOne, copy.atMost];
  return fill(forms[Math.min(count, 2)]!, { letter, count });
}

export const clueText = ({ guess, marks }: Clue): string =>
  `${upper(guess)}: ${marks.map((mark, n) => `${upper(guess[n]!)} ${copy[mark]}`).join(', ')}.`;

export function endText({ status, score, puzzle }: WordRound): string {
  if (status === 'playing') return '';
  const word = upper(puzzle.shown ?? puzzle.answer);
  return fill(copy[status], { n: score, word });
}
