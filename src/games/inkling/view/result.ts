import { addressOf } from '../../../core/catalog-entry.ts';
import { clearFinished } from '../../../host/practice.ts';
import type { SessionOf } from '../../../host/session.ts';
import { shelfResult } from '../../../host/shelf-result.ts';
import { linkButton } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h, withVars } from '../../../ui/dom.ts';
import { formatNumber } from '../../../ui/format.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill, upper } from '../../../ui/text.ts';
import copy from '../copy/inkling.json';
import { BONUS_UNDER, hitOf, rules, solvingTry, type State, type Try } from '../rules/game.ts';
import type { Shared } from '../../../host/share.ts';
import { guessesMade } from './tries.ts';
import { characters, ordinal, parText, type Par } from './wording.ts';

/** Stones in a row of the mosaic. */
const ROW = 15;

export type InklingSession = SessionOf<typeof rules>;

const facts = ({ puzzle }: State, solving: Try): Record<string, string> => ({
  characters: characters(solving.length),
  guess: ordinal(hitOf(puzzle, solving) + 1),
  clue: ordinal(solving.index + 1),
});

/** The clue laid in stones, with a gold one for each character that it spared. */
function mosaic(clue: string): HTMLElement {
  const letters = [...upper(clue)];
  const count = Math.max(BONUS_UNDER, Math.ceil(letters.length / ROW) * ROW);
  const stones = Array.from({ length: count }, (_, n) => {
    const kind = n < letters.length ? 'said' : n < BONUS_UNDER ? 'spared' : 'blank';
    return withVars(h('i', { class: kind }, letters[n]), { n: (n % ROW) + Math.floor(n / ROW) });
  });
  return h('div', { class: 'inkling-mosaic', 'aria-hidden': 'true', translate: 'no' }, stones);
}

function shared(state: State, par: Par): Shared {
  const { puzzle, tries } = state;
  const solving = solvingTry(state);
  const guesser = tries.at(-1)!.model ?? copy.shareDevice;
  const rows = tries.map((tried) => {
    const squares = guessesMade(puzzle, tried).map((guess) => (guess === puzzle.word ? '🟦' : '⬛'));
    return `${squares.join('')} ${characters(tried.length)}`;
  });
  const footing = fill(copy.shareFooting, { par: par.length, guesser });
  const how = solving ? fill(copy.shareSolved, facts(state, solving)) : copy.shareMissed;
  return { symbols: [...rows, footing].join('\n'), words: `${how}\n${footing}` };
}

export interface Ending {
  /** The text of the solving clue, where this device has it. */
  clue?: string;
  par: Par;
  /** The list of every clue and its guesses. */
  tries: HTMLElement;
}

export function result(
  context: ScreenContext,
  session: InklingSession,
  { clue, par, tries }: Ending,
): HTMLElement {
  const { state, round, entry } = session;
  const solving = solvingTry(state);
  const { model } = state.tries.at(-1)!;
  const practise = linkButton(copy.practise, addressOf(entry, 'practice'));
  practise.onclick = () => void clearFinished(rules);
  const isUnderPar = !!solving && solving.length < par.length;
  return shelfResult(context, session, {
    headline: solving ? (isUnderPar ? copy.underPar : copy.solved) : copy.missed,
    picture: solving && mosaic(clue ?? ' '.repeat(solving.length)),
    summary: solving
      ? [
          h('p', { class: 'inkling-score' }, fill(copy.points, { score: formatNumber(round.score) })),
          soft(fill(copy.how, facts(state, solving))),
 soft(parText(par)),
        ]
      : h('p', {}, fill(copy.reference, { clue: state.puzzle.reference })),
    share: () => shared(state, par),
    details: [
      h(
        'div',
        { class: 'inkling-recap' },
        tries,
        solving && clue !== state.puzzle.reference && soft(fill(copy.reference, { clue: state.puzzle.reference })),
        soft(model ? fill(copy.byServer, { model }) : copy.byDevice),
      ),
      round.tags.includes('late')
        ? linkButton(copy.archive, addressOf(entry, 'archive'))
        : round.mode === 'daily' && practise,
    ],
  });
}
