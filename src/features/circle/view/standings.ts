import { addDays } from '../../../core/calendar.ts';
import { soft } from '../../../ui/controls.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { numberCell } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import type { Group } from '../group.ts';
import { withMovement, type MovedTable } from '../rules/bulletin.ts';
import type { GuessRecord } from '../rules/mean-guesses.ts';
import {
  dayRange,
  seasonTable,
  tableDay,
  type Ranked,
  type Season,
  type Standing,
} from '../rules/season.ts';
import { openBreakdown } from './breakdown.ts';
import { playerCell, playerLink, rankMark, tinted } from './parts.ts';
import { gameTitles, pointsText } from './phrases.ts';
import { pagedTable } from './tables.ts';

const MOST_STONES = 31;
const LOOK = { size: 20, look: 'standings', numbersFrom: 2 };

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

const playerRow = (
  group: Group,
  player: string,
  rank: Child,
  detail: Child,
  figures: Child,
): Node =>
  h(
    'tr',
    { class: player === group.ledger.me && 'mine' },
    h('td', {}, rank),
    h('th', { scope: 'row' }, playerCell(group, player, playerLink(group, player), detail)),
    numberCell(figures),
  );

export function standings(group: Group, season: Season): Child {
  const { ledger } = group;
  const until = tableDay(ledger, season);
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
    const figure = h('b', {}, formatNumber(total));
    return playerRow(
      group,
      player,
      [rankMark(rank), until < season.last && movement(moved)],
      dayStones(group, row, shown),
      [
        h('button', { class: 'season-total', 'aria-label': label, onclick }, figure),
        h('small', {}, plural(copy.days, row.days.length)),
      ],
    );
  };
  return pagedTable([copy.rank, copy.player, copy.total], rows, draw, LOOK);
}

export function guessStandings(group: Group, rows: Ranked<GuessRecord>[]): Child {
  const draw = ({ player, rank, mean, rounds }: Ranked<GuessRecord>): Node =>
    playerRow(group, player, rankMark(rank), null, [
      h(
        'b',
        { class: 'season-mean' },
        formatNumber(mean, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
      ),
      h('small', {}, plural(copy.roundCount, rounds.length)),
    ]);
  const played = new Set(rows.flatMap(({ rounds }) => rounds.map(({ game }) => game)));
  return [
    pagedTable([copy.rank, copy.player, copy.meanHeading], rows, draw, LOOK),
    soft(fill(copy.meanHelp, { games: gameTitles([...played]) })),
  ];
}
