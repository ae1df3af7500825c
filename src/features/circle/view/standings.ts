import { addDays } from '../../../core/calendar.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { numberCell } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import type { Group } from '../group.ts';
import { withMovement, type MovedTable } from '../rules/bulletin.ts';
import { dayRange, seasonTable, type Season, type Standing } from '../rules/season.ts';
import { openBreakdown } from './breakdown.ts';
import { playerCell, playerLink, rankMark, tinted } from './parts.ts';
import { pointsText } from './phrases.ts';
import { pagedTable } from './tables.ts';

const MOST_STONES = 31;

/** One small stone for each day: taller for more points, and faint where the day does not count. */
function dayStones(
  group: Group,
  { player, days, counted }: Standing,
  shown: string[],
): HTMLElement {
  const played = new Map(days.map((one) => [one.day, one]));
  const stones = shown.map((day) => {
    const one = played.get(day);
    if (!one) return h('i');
    const share = one.points / group.ledger.settings.bar;
    return withVars(h('i', { class: counted.has(one) ? 'counted' : 'dropped' }), { share });
  });
  return tinted(group, player, h('span', { class: 'course', 'aria-hidden': 'true' }, stones));
}

function movement(moved: number | null): Child {
  if (!moved) return null;
  const label = plural(moved > 0 ? copy.up : copy.down, Math.abs(moved));
  return h('i', { class: moved > 0 ? 'moved up' : 'moved down', role: 'img', 'aria-label': label });
}

export function standings(group: Group, season: Season): Child {
  const { ledger } = group;
  const until = ledger.resultsUntil < season.last ? ledger.resultsUntil : season.last;
  const rows = withMovement(
    seasonTable(ledger, season),
    seasonTable(ledger, season, addDays(until, -1)),
  );
  const days = dayRange(season.first, season.last);
  const end = Math.max(MOST_STONES, days.indexOf(until) + 1);
  const shown = days.slice(end - MOST_STONES, end);
  const draw = (row: MovedTable[number]): Node => {
    const { player, rank, moved, total } = row;
    const label = fill(copy.explainTotal, { player, points: pointsText(total) });
    const onclick = (): void => openBreakdown(ledger, row);
    const name = playerCell(group, player, playerLink(group, player), dayStones(group, row, shown));
    const figure = h('b', {}, formatNumber(total));
    return h(
      'tr',
      { class: player === ledger.me && 'mine' },
      h('td', {}, rankMark(rank), until < season.last && movement(moved)),
      h('th', { scope: 'row' }, name),
      numberCell([
        h('button', { class: 'season-total', 'aria-label': label, onclick }, figure),
        h('small', {}, plural(copy.days, row.days.length)),
      ]),
    );
  };
  const labels = [copy.rank, copy.player, copy.total];
  return pagedTable(labels, rows, draw, { size: 20, look: 'standings', numbersFrom: 2 });
}
