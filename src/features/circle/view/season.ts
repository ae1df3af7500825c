import { buttons } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { listRow, numberCell, tableHead } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import type { Desk, Group } from '../group.ts';
import { awards } from '../rules/badges.ts';
import {
  leaders,
  playedSeasons,
  seasonOn,
  seasonTable,
  streakTable,
  type Season,
  type Table,
} from '../rules/season.ts';
import { badgesCard } from './badges.ts';
import { address, paged, pagedList, playerLink, stepper } from './parts.ts';
import { daySpan, listOf, pointsText, seasonName, seasonState, shortDay } from './phrases.ts';
import { openQuestion } from './questions.ts';
import { raceCard } from './race.ts';
import { scalesButton } from './scales.ts';
import { standings } from './standings.ts';

function winnersText(table: Table): string {
  const winners = leaders(table).map(({ player }) => player);
  return plural(copy.wonBy, winners.length, {
    players: listOf(winners),
    points: pointsText(table[0]!.total),
  });
}

function streaksCard(group: Group): Child {
  const body = h('tbody');
  const more = paged(body, streakTable(group.ledger), 10, ({ player, current, best }) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, playerLink(group, player)),
      numberCell(h('b', {}, current)),
      numberCell(best),
    ),
  );
  const head = tableHead([copy.player, copy.streakNow, copy.streakBest]);
  return card(
    copy.streaks,
    soft(copy.streaksHelp),
    h('table', { class: 'table' }, head, body),
    more,
  );
}

function archiveCard({ ledger }: Group, seasons: Season[]): Child {
  const finished = seasons.filter(({ last }) => last < today()).reverse();
  const row = (season: Season): HTMLElement => {
    const link = h('a', { href: address(`season/${season.number}`) }, seasonName(season));
    const title = [link, ' ', h('span', { class: 'soft' }, daySpan(season.first, season.last))];
    return listRow(title, winnersText(seasonTable(ledger, season)));
  };
  return card(
    copy.archive,
    finished.length > 0 ? pagedList(finished, 6, row) : soft(copy.archiveEmpty),
  );
}

export function seasonView(desk: Desk, number: string): Child {
  const { ledger, show } = desk;
  const seasons = playedSeasons(ledger);
  const season =
    seasons.find((one) => String(one.number) === number) ?? seasonOn(ledger, ledger.heardUntil);
  const table = seasonTable(ledger, season);
  const goTo = (other?: Season): (() => Promise<void>) | undefined =>
    other && (() => show(`season/${other.number}`));
  const heading = stepper(
    seasonName(season),
    `${daySpan(season.first, season.last)} · ${seasonState(ledger, season).replaceAll(' ', '\u00a0')}`,
    { label: copy.earlierSeason, go: goTo(seasons.findLast((one) => one.number < season.number)) },
    { label: copy.laterSeason, go: goTo(seasons.find((one) => one.number > season.number)) },
  );
  if (table.length === 0) {
    const add = h('a', { class: 'button primary', href: address('add') }, copy.addResults);
    return h('section', { class: 'card' }, heading, h('p', {}, copy.seasonEmpty), add);
  }
  const isBehind = ledger.heardUntil < season.last && ledger.heardUntil < today();
  const isOver = season.last < today() && !isBehind;
  return [
    openQuestion(desk),
    h(
      'section',
      { class: 'card' },
      heading,
      isOver && h('p', { class: 'laurel' }, winnersText(table)),
      standings(desk, season),
      soft(
        isBehind && `${fill(copy.heardUntil, { day: shortDay(ledger.heardUntil) })} `,
        fill(copy.tableHelp, { n: ledger.settings.countingDays }),
      ),
      buttons(
        isOver &&
          h(
            'a',
            { class: 'button small', href: address(`bulletin/${season.last}`) },
            copy.finalBulletin,
          ),
        scalesButton(ledger.settings),
      ),
    ),
    raceCard(desk, season, table),
    h('div', { class: 'circle-columns' }, streaksCard(desk), archiveCard(desk, seasons)),
    badgesCard(desk, awards(ledger, today())),
  ];
}
