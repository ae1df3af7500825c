import { h, svg, type Child } from '../../../../ui/dom.ts';
import { formatNumber } from '../../../../ui/format.ts';
import { fill } from '../../../../ui/text.ts';
import copy from '../copy/review.json';
import type { CoachTurn } from '../rules/coach.ts';
import type { ReviewEntry } from '../rules/review.ts';
import { isWon } from '../rules/summary.ts';
import './narrowing.css';

/** In pixels. Widths are in per cent, so the chart fills any card and its text keeps its size. */
const TOP = 26;
const FLOOR = 132;
const HEIGHT = 182;

interface Line {
  name: 'yours' | 'theirs';
  /** The words possible at the start, and after each guess. */
  counts: number[];
  won: boolean;
}

function spoken(player: string, { counts, won }: Line): string {
  const steps = counts.slice(1).map((count) => formatNumber(count));
  if (won) steps[steps.length - 1] = copy.solved;
  return `${player}: ${steps.join('; ')}.`;
}

/** The words left after each guess, on a logarithmic scale, for the player and the coach. */
export function narrowingChart(
  entries: readonly ReviewEntry[],
  turns: readonly CoachTurn[],
): Element[] {
  const start = entries[0]!.before.count;
  const lineOf = (name: Line['name'], game: readonly CoachTurn[]): Line => ({
    name,
    counts: [start, ...game.map(({ after }) => after.count)],
    won: isWon(game),
  });
  const yours = lineOf('yours', entries);
  const theirs = lineOf('theirs', turns);
  const steps = Math.max(entries.length, turns.length);
  const most = Math.max(2, ...yours.counts, ...theirs.counts);
  const x = (step: number): string => `${8 + (86 * step) / steps}%`;
  const y = (count: number): number =>
    FLOOR - ((FLOOR - TOP) * Math.log(Math.max(count, 1))) / Math.log(most);

  function draw(line: Line, other: Line): SVGElement {
    const { name, counts } = line;
    const label = (count: number, step: number): Child => {
      if (step === 0 && line === theirs) return null;
      const rival = Math.max(other.counts[step] ?? 0, 1);
      const isAbove = line === yours ? Math.max(count, 1) >= rival : count > rival;
      const baseline = isAbove ? -12 : 21;
      // The fonts have no tick, and finding one that has stalls the frame.
      return line.won && step === counts.length - 1
        ? svg('path', { d: `M-5 ${baseline - 5}l3.5 4 6.5-8` })
        : svg('text', { y: baseline }, formatNumber(count));
    };
    return svg(
      'g',
      { class: name },
      counts
        .slice(1)
        .map((count, at) =>
          svg('line', { x1: x(at), y1: y(counts[at]!), x2: x(at + 1), y2: y(count) }),
        ),
      counts.map((count, step) =>
        svg(
          'svg',
          { x: x(step), y: y(count) },
          svg('rect', { x: -6, y: -6, width: 12, height: 12, rx: 2 }),
          label(count, step),
        ),
      ),
    );
  }

  const axis = Array.from({ length: steps + 1 }, (_, step) => [
    svg('line', { x1: x(step), x2: x(step), y1: TOP, y2: FLOOR }),
    svg('text', { x: x(step), y: HEIGHT - 4 }, step || copy.start),
  ]);
  const description = [
    fill(copy.chart, { n: formatNumber(start) }),
    spoken(copy.you, yours),
    spoken(copy.coach, theirs),
  ].join(' ');
  return [
    svg(
      'svg',
      { class: 'narrowing', height: HEIGHT, role: 'img', 'aria-label': description },
      svg('g', { class: 'axis' }, axis),
      draw(theirs, yours),
      draw(yours, theirs),
    ),
    h(
      'p',
      { class: 'narrowing-key soft', 'aria-hidden': 'true' },
      h('span', { class: 'yours' }, copy.you),
      h('span', { class: 'theirs' }, copy.coach),
    ),
  ];
}
