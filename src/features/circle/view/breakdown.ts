import { h } from '../../../ui/dom.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { numberCell } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import type { Ledger, PlayerDay } from '../rules/ledger.ts';
import type { Standing } from '../rules/season.ts';
import { pointsText, roundText, shortDay } from './phrases.ts';
import { pagedTable } from './tables.ts';

function dayRow(played: PlayerDay, counts: boolean): HTMLElement {
  const { day, rounds, sum, points } = played;
  const lines = rounds.map((round) =>
    h(
      'p',
      { class: 'spread' },
      roundText(round.game, round.score),
      h('span', {}, ` ${round.points}`),
    ),
  );
  const note = counts ? sum > points && fill(copy.heldFrom, { n: sum }) : copy.dropped;
  return h(
    'tr',
    {},
    h('th', { scope: 'row' }, shortDay(day)),
    h('td', {}, lines),
    numberCell([h(counts ? 'b' : 's', {}, formatNumber(points)), note && h('small', {}, note)]),
  );
}

/** Shows how a season's total was reached, day by day. */
export function openBreakdown({ settings }: Ledger, standing: Standing): void {
  const { player, total, days, counted } = standing;
  const values = { points: pointsText(total), bar: settings.bar, best: counted.size };
  const forms = counted.size < days.length ? copy.bestDaysAddUp : copy.allDaysAddUp;
  openSheet(
    player,
    h('p', {}, plural(forms, days.length, values), ' ', fill(copy.barRule, values)),
    pagedTable(
      [copy.day, copy.rounds, copy.pointsHeading],
      days.toReversed(),
      (played) => dayRow(played, counted.has(played)),
      { look: 'breakdown', numbersFrom: 2 },
    ),
  );
}
