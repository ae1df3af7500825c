import { brand } from 'virtual:brand';
import { addDays } from '../../core/calendar.ts';
import { SAMPLE_PLAYERS, samplePlayerGames } from '../../games/word/rules/samples.ts';
import { standings, type Outcome } from '../../games/word/rules/statistics.ts';
import { today } from '../../ui/clock.ts';
import { card } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { formatNumber } from '../../ui/format.ts';
import copy from './copy/stats.json';

/** The last seven days, until a circle of real friends takes its place. */
export function sampleLeaderboard(dailies: Outcome[], withSamplePlayers: boolean): HTMLElement {
  const days = Array.from({ length: 7 }, (_, back) => addDays(today(), -back));
  const mine = dailies.filter(({ key, late }) => days.includes(key) && !late);
  const players = (withSamplePlayers ? SAMPLE_PLAYERS : []).map((name) => ({
    name,
    isMe: false,
    games: samplePlayerGames(name, days, brand.tries),
  }));
  const rows = standings([{ name: copy.you, isMe: true, games: mine }, ...players]).map(
    ({ name, isMe, rank, wins, average }) =>
      h(
        'tr',
        { class: isMe && 'me' },
        h('td', { class: 'rank' }, rank),
        h('th', { scope: 'row' }, name, ' ', !isMe && h('span', { class: 'tag' }, copy.sample)),
        h('td', { class: 'number' }, wins),
        h(
          'td',
          { class: 'number' },
          wins
            ? formatNumber(average, { minimumFractionDigits: 1, maximumFractionDigits: 1 })
            : '–',
        ),
      ),
  );
  const column = (label: string, kind?: string): HTMLElement =>
    h('th', { scope: 'col', class: kind }, label);
  const head = h(
    'tr',
    {},
    column(copy.rank),
    column(copy.player),
    column(copy.wins, 'number'),
    column(copy.average, 'number'),
  );
  return card(
    copy.leaderboard,
    h('table', { class: 'table leaderboard' }, h('thead', {}, head), h('tbody', {}, rows)),
    h('p', { class: 'soft' }, copy.circleInvite),
    h('a', { class: 'button', href: '#/circle' }, copy.circle),
  );
}
