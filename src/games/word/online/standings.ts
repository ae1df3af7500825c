import { soft, tag } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { numberCell, tableHead } from '../../../ui/table.ts';
import statsCopy from '../stats/copy/stats.json';
import '../stats/stats.css';
import copy from './copy/online-boards.json';
import './online.css';
import type { Standings } from './rules/answers.ts';

/** A table from the server, with a column for each of `labels`. */
export function standingsTable<Figures>(
  { rows, players }: Standings<Figures>,
  labels: string[],
  cellsOf: (figures: Figures) => Child[],
): Child {
  const body = rows.map((row) =>
    h(
      'tr',
      { class: row.isMe && 'me' },
      h('td', { class: 'rank' }, formatNumber(row.rank)),
      h(
        'th',
        { scope: 'row' },
        h('bdi', {}, row.name || copy.nameless),
        ' ',
        row.isMe && tag(statsCopy.you),
      ),
      cellsOf(row).map(numberCell),
    ),
  );
  return [
    h(
      'table',
      { class: 'table leaderboard standings' },
      tableHead([statsCopy.rank, statsCopy.player, ...labels], 2),
      h('tbody', {}, body),
    ),
    players > rows.length && soft(plural(copy.players, players)),
  ];
}
