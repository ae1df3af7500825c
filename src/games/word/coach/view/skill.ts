import { href } from '../../../../core/address.ts';
import { localDay } from '../../../../core/calendar.ts';
import { h, setChildren, withVars, type Child } from '../../../../ui/dom.ts';
import { formatDay, plural } from '../../../../ui/format.ts';
import { fill, upper } from '../../../../ui/text.ts';
import type { WordRound } from '../../rules/game.ts';
import copy from '../copy/skill.json';
import { TOP_SCORE } from '../rules/scores.ts';
import { endOf } from '../rules/skill-log.ts';
import { meanOf } from '../rules/summary.ts';
import './skill.css';

/** One for each game, oldest first; undefined until it has been worked out. */
type Skills = (number | undefined)[];

/** Fewer games than this say nothing about a trend. */
const TREND_GAMES = 10;
const TREND_POINTS = 3;

const dayOf = (game: WordRound): string =>
  formatDay(game.mode === 'daily' ? game.key : localDay(new Date(endOf(game))), {
    day: 'numeric',
    month: 'short',
  });

export function skillSummary(skills: Skills): string {
  const known = skills.filter((skill) => skill !== undefined);
  if (known.length < skills.length) return copy.working;
  const average = plural(copy.average, known.length, { skill: meanOf(known) });
  if (known.length < TREND_GAMES) return average;
  const half = Math.floor(known.length / 2);
  const [earlier, later] = [meanOf(known.slice(0, half)), meanOf(known.slice(-half))];
  if (Math.abs(later - earlier) < TREND_POINTS) return `${average} ${copy.steady}`;
  return `${average} ${fill(later > earlier ? copy.rising : copy.falling, { earlier, later })}`;
}

export function skillColumns(games: WordRound[], skills: Skills): Child {
  const known = skills.filter((skill) => skill !== undefined);
  const ends = new Set([dayOf(games[0]!), dayOf(games.at(-1)!)]);
  const chart = h(
    'div',
    {
      class: 'skill-chart',
      role: 'img',
      'aria-label': fill(copy.chart, { scores: known.join(', ') }),
    },
    h(
      'div',
      { class: 'skill-scale' },
      [TOP_SCORE, 50, 0].map((mark) => h('span', {}, mark)),
    ),
    h(
      'div',
      { class: 'skill-columns' },
      skills.map((skill) =>
        withVars(h('i', { class: skill === undefined && 'unscored' }), {
          share: (skill ?? 0) / TOP_SCORE,
        }),
      ),
    ),
    h(
      'div',
      { class: 'skill-days' },
      [...ends].map((day) => h('span', {}, day)),
    ),
  );
  return withVars(chart, { games: games.length });
}

/** The chart as a table, newest first, with a way to each review. Its rows are made on opening. */
export function gameList(
  games: WordRound[],
  skills: () => Skills,
): { el: HTMLElement; update(): void } {
  const cells = games.map(() => h('td', { class: 'number' }));
  const body = h('tbody');
  const row = (game: WordRound, index: number): HTMLElement => {
    const word = upper(game.puzzle.shown ?? game.puzzle.answer);
    return h(
      'tr',
      {},
      h(
        'th',
        { scope: 'row' },
        h('a', { href: href('review', game.mode, game.key), translate: 'no' }, word),
      ),
      h('td', {}, dayOf(game)),
      cells[index],
    );
  };
  const head = h(
    'tr',
    {},
    h('th', { scope: 'col' }, copy.word),
    h('th', { scope: 'col' }, copy.played),
    h('th', { scope: 'col', class: 'number' }, copy.skill),
  );
  const el = h(
    'details',
    { class: 'skill-games', ontoggle: () => setChildren(body, games.map(row).reverse()) },
    h('summary', {}, copy.list),
    h('table', { class: 'table' }, h('thead', {}, head), body),
  );
  const update = (): void => skills().forEach((skill, at) => setChildren(cells[at]!, skill ?? '…'));
  return { el, update };
}
