import type { Played } from '../../core/event-game.ts';
import { eventScreen } from '../../host/event.ts';
import { ruleList } from '../../host/frame.ts';
import { button } from '../../ui/button.ts';
import { choice, field, figures, soft } from '../../ui/controls.ts';
import { h, type Child } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import { fill } from '../../ui/text.ts';
import './ante.css';
import copy from './copy/ante.json';
import entry from './entry.ts';
import {
  MOST,
  mostFor,
  STONES_A_DAY,
  tossOf,
  type Move,
  type Puzzle,
  type Side,
} from './rules/game.ts';

const FACES: Record<Side | 'bank', string> = {
  heads: 'M4 17 3 7l5 4 4-6 4 6 5-4-1 10z',
  tails: 'M6 20c8 0 12-4 12-9a6 6 0 0 0-12 0 3.5 3.5 0 0 0 7 0',
  bank: 'M3 20h18M5 20V10m7 10V10m7 10V10M3 10l9-6 9 6z',
};

function board(puzzle: Puzzle, play: (move: Move) => void, earlier: Played<Puzzle, Move>[]): Child {
  const tosses = earlier.flatMap(({ puzzle, played }) =>
    played.move.call ? copy[tossOf(puzzle, played.luck)] : [],
  );
  const even = Math.ceil(puzzle.purse / puzzle.daysLeft);
  const slider = h('input', { type: 'range', class: 'ante-slider', oninput: update });
  const outcome = h('p', { class: 'ante-outcome' });
  const stones = (): number => slider.valueAsNumber;
  const go = button(
    '',
    () => play({ stones: stones(), ...(call && { call }) }),
    'primary game-start',
  );
  let call: Side | undefined;

  function update(): void {
    const n = stones();
    go.textContent = call
      ? fill(copy.stakeOn, { n, side: copy[call].toLowerCase() })
      : fill(copy.bankSome, { n });
    outcome.textContent = fill(call ? copy.doubleOrNothing : copy.safe, { n: call ? 2 * n : n });
  }

  function choose(way: Side | 'bank', wanted = stones()): void {
    call = way === 'bank' ? undefined : way;
    [slider.min, slider.max] = [call ? '1' : '0', `${mostFor(puzzle, call)}`];
    slider.value = `${wanted}`;
    update();
  }

  choose('bank', even);
  const ways = choice<Side | 'bank'>(
    copy.way,
    { bank: copy.bank, heads: copy.heads, tails: copy.tails },
    'bank',
    choose,
  );
  ways.querySelector('legend')!.className = 'sr-only';
  return h(
    'div',
    { class: 'ante' },
    figures([
      { label: copy.purse, value: puzzle.purse },
      { label: copy.daysLeft, value: puzzle.daysLeft },
    ]),
    soft(
      tosses.length > 0
        ? fill(copy.tosses, { list: tosses.join(', ').toLowerCase() })
        : copy.noTosses,
    ),
    puzzle.purse > 0 && [ways, field(copy.stones, slider)],
    outcome,
    go,
  );
}

export default eventScreen(entry, {
  board,
  refusals: copy,
  help: () =>
    ruleList(
      fill(copy.helpPurse, { n: STONES_A_DAY }),
      fill(copy.helpChoice, MOST),
      copy.helpCoin,
      copy.helpEnd,
    ),
  result({ puzzle, played: { move, luck, score } }, fresh) {
    const face = move.call ? tossOf(puzzle, luck) : 'bank';
    const headline = plural(face === 'bank' ? copy.banked : copy.tossed, score, {
      side: copy[face],
    });
    const mark = !move.call ? '🏦' : score > 0 ? '🪙✅' : '🪙❌';
    return {
      headline,
      picture: h('div', { class: fresh ? 'ante-coin spinning' : 'ante-coin' }, icon(FACES[face])),
      summary: soft(
        puzzle.daysLeft > 1 ? plural(copy.left, puzzle.purse - move.stones) : copy.weekOver,
      ),
      // The side that came up would tell others how the coin leans.
      share: () => ({
        symbols: mark,
        words: !move.call ? copy.bank : score > 0 ? copy.called : copy.missed,
      }),
    };
  },
});
