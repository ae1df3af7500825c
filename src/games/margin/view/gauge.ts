import type { Round } from '../../../core/round.ts';
import { h, withVars } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/margin.json';
import { BALANCED, calibration, FEWEST_ROUNDS } from '../rules/calibration.ts';

const STONES = 20;

function zoneOf(stone: number): 'tooBold' | 'balanced' | 'tooSafe' {
  const rate = (stone + 0.5) / STONES;
  return rate < BALANCED.from ? 'tooBold' : rate > BALANCED.to ? 'tooSafe' : 'balanced';
}

/** The hit rate over the latest rounds, daily and practice alike, and what to make of it. */
export function gauge(all: readonly Round[]): HTMLElement {
  const finished = all
    .filter(({ status }) => status !== 'playing')
    .sort((a, b) => a.startedAt - b.startedAt);
  const { hits, rounds, verdict } = calibration(finished.map(({ status }) => status === 'won'));
  const known = verdict !== 'tooFew';
  const dial = h(
    'div',
    { class: 'margin-dial', 'aria-hidden': 'true' },
    Array.from({ length: STONES }, (_, stone) => h('i', { class: zoneOf(stone) })),
    rounds > 0 && withVars(h('b'), { at: hits / rounds }),
    h('span', {}, copy.tooBold),
    h('span', {}, copy.tooSafe),
  );
  const tally = plural(copy.hitRate, rounds, { hits, rate: Math.round((100 * hits) / rounds) });
  return h(
    'section',
    { class: 'card margin-gauge', 'data-calibration': verdict },
    h(
      'h3',
      {},
      known ? fill(copy.gaugeSays, { verdict: copy[verdict].toLowerCase() }) : copy.gauge,
    ),
    dial,
    h(
      'p',
      {},
      rounds > 0 && `${tally} `,
      known ? copy[`${verdict}Advice`] : plural(copy.tooFew, FEWEST_ROUNDS - rounds),
    ),
  );
}
