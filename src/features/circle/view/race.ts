import type { Day } from '../../../core/calendar.ts';
import { roundStep } from '../../../core/round-step.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, svg, withVars, type Child } from '../../../ui/dom.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import type { Group } from '../group.ts';
import {
  dayRange,
  lastPlayed,
  leaders,
  runningTotals,
  type Season,
  type Table,
} from '../rules/season.ts';
import { nameText, tinted } from './parts.ts';
import { listOf, shortDay } from './phrases.ts';

const MOST_LINES = 8;
/** In pixels. The chart stretches sideways only, so that labels can be placed against it. */
const [HEIGHT, LABEL_HEIGHT, WIDTH, TAIL] = [220, 26, 100, 5];

/** Moves labels apart, as little as will keep them clear of each other and inside the chart. */
function spreadOut(wanted: number[]): number[] {
  let floor = 0;
  return wanted.map((y, index) => {
    const placed = Math.min(
      Math.max(y, floor),
      HEIGHT - (wanted.length - 1 - index) * LABEL_HEIGHT,
    );
    floor = placed + LABEL_HEIGHT;
    return placed;
  });
}

function leadChanges(gaps: number[][], days: Day[]): number {
  const sole = days
    .map((_, day) => gaps.filter((line) => line[day] === 0))
    .filter((ahead) => ahead.length === 1);
  return sole.filter(([line], index) => index > 0 && line !== sole[index - 1]![0]).length;
}

/** How far each player stood behind the leader, day by day. Running totals would all look alike. */
export function raceCard(group: Group, season: Season, table: Table): Child {
  const lastDay = lastPlayed(group.ledger, season.last);
  const days = dayRange(season.first, lastDay);
  const rows = table.slice(0, MOST_LINES);
  if (rows.length < 2 || days.length < 2) return null;
  const totals = rows.map((row) => runningTotals(group.ledger, row, days));
  const gaps = totals.map((line) =>
    line.map((total, n) => Math.max(...totals.map((other) => other[n]!)) - total),
  );
  const deepest = Math.max(10, ...gaps.flat());
  const yOf = (gap: number): number => (gap / deepest) * HEIGHT;
  const labelYs = spreadOut(gaps.map((line) => yOf(line.at(-1)!)));
  const step = roundStep(Math.max(1, deepest / 4));
  const ticks = Array.from({ length: Math.floor(deepest / step) + 1 }, (_, n) => n * step);

  const lines = rows.map(({ player }, index) => {
    const points = gaps[index]!.map(
      (gap, n) => `${(n / (days.length - 1)) * (WIDTH - TAIL)},${yOf(gap)}`,
    );
    const tail = `${points.at(-1)} ${WIDTH},${labelYs[index]}`;
    const line = svg(
      'g',
      {},
      svg('polyline', { points: points.join(' ') }),
      svg('polyline', { class: 'tail', points: tail }),
    );
    return tinted(group, player, line);
  });
  const labels = rows.map(({ player }, index) => {
    const onclick = (): void => pick(lines[index]!.classList.contains('picked') ? -1 : index);
    const label = h('button', { 'aria-pressed': 'false', onclick }, nameText(player));
    return withVars(tinted(group, player, label), { y: `${labelYs[index]}px` });
  });
  function pick(picked: number): void {
    lines.forEach((line, index) => line.classList.toggle('picked', index === picked));
    labels.forEach((label, index) => label.setAttribute('aria-pressed', String(index === picked)));
  }

  const changes = leadChanges(gaps, days);
  const story = changes > 0 ? plural(copy.leadChanges, changes) : copy.leadHeld;
  const summary = fill(copy.raceSummary, {
    players: listOf(leaders(table)),
  });
  const chart = svg(
    'svg',
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: 'none',
      role: 'img',
      'aria-label': summary,
    },
    ticks.map((gap) => svg('path', { d: `M0 ${yOf(gap)}H${WIDTH - TAIL}` })),
    lines.toReversed(),
  );
  const tickLabels = ticks.map((gap) =>
    withVars(h('span', {}, gap === 0 ? '0' : `−${formatNumber(gap)}`), { y: `${yOf(gap)}px` }),
  );
  return card(
    copy.race,
    soft(copy.raceHelp, ' ', story),
    withVars(
      h(
        'div',
        { class: 'race' },
        h('div', { class: 'race-ticks', 'aria-hidden': 'true' }, tickLabels),
        chart,
        h('div', { class: 'race-names' }, labels),
        h(
          'p',
          { class: 'spread' },
          h('span', {}, shortDay(season.first)),
          h('span', {}, shortDay(lastDay)),
        ),
      ),
      { height: `${HEIGHT}px` },
    ),
  );
}
