import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { addDays } from '../../../core/calendar.ts';
import { linkButton } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { card, soft, tag } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { formatNumber } from '../../../ui/format.ts';
import { numberCell, tableHead } from '../../../ui/table.ts';
import { SAMPLE_PLAYERS, samplePlayerGames } from '../rules/samples.ts';
import { standings, type Outcome } from '../rules/statistics.ts';
import copy from './copy/stats.json';

/** The last seven days, until a circle of real friends takes its place. */
export function sampleLeaderboard(dailies: Outcome[], withSamplePlayers: boolean): HTMLElement {
  const days = Array.from({ length: 7 }, (_, back) => addDays(today(), -back));
  const mine = dailies.filter(({ key, tags }) => days.includes(key) && !tags.includes('late'));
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
        h('th', { scope: 'row' }, name, ' ', !isMe && tag(copy.sample)),
        numberCell(wins),
        numberCell(
          wins
            ? formatNumber(average, { minimumFractionDigits: 1, maximumFractionDigits: 1 })
            : '–',
        ),
      ),
  );
  return card(
    copy.leaderboard,
    h(
      'table',
      { class: 'table leaderboard' },
      tableHead([copy.rank, copy.player, copy.wins, copy.average], 2),
      h('tbody', {}, rows),
    ),
    soft(copy.circleInvite),
    linkButton(copy.circle, href('circle')),
  );
}
