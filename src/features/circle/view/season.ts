import { addDays, type Day } from '../../../core/calendar.ts';
import type { Streaks } from '../../../core/streaks.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { card, choice, soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import type { Group, Page, Path } from '../group.ts';
import { awards } from '../rules/badges.ts';
import { changeSettings } from '../rules/changes.ts';
import { byMeanGuesses } from '../rules/mean-guesses.ts';
import {
  isFinished,
  latestSeason,
  leaders,
  playedSeasons,
  seasonTable,
  streakTable,
  type Season,
  type Table,
} from '../rules/season.ts';
import { badgesCard } from './badges.ts';
import { address, columns, panel, playerLink, stepper } from './parts.ts';
import { daySpan, listOf, pointsText, seasonName, seasonState, shortDay } from './phrases.ts';
import { openQuestion } from './questions.ts';
import { raceCard } from './race.ts';
import { scalesButton } from './scales.ts';
import { guessStandings, standings } from './standings.ts';
import { figureRow, pagedList, pagedTable } from './tables.ts';
import { togetherCard } from './together.ts';

function winnersText(table: Table): string {
  const winners = leaders(table);
  return plural(copy.wonBy, winners.length, {
    players: listOf(winners),
    points: pointsText(table[0]!.total),
  });
}

/** Kept while the page is open, so that stepping through seasons compares like with like. */
let rankedBy: 'points' | 'guesses' = 'points';

function rankings(page: Page, season: Season, table: Table): Child {
  const means = byMeanGuesses(table);
  const shown = h('div', { class: 'stack' });
  const rankBy = (measure: typeof rankedBy): void => {
    rankedBy = measure;
    const help = soft(fill(copy.tableHelp, { n: page.ledger.settings.countingDays }));
    const byGuesses = measure === 'guesses' && means.length > 0;
    setChildren(shown, byGuesses ? guessStandings(page, means) : [standings(page, season), help]);
  };
  rankBy(rankedBy);
  const measures = { points: copy.pointsHeading, guesses: copy.meanGuesses };
  const control = choice(copy.rankBy, measures, rankedBy, rankBy);
  control.querySelector('legend')!.className = 'sr-only';
  return [means.length > 0 && control, shown];
}

function streaksCard(group: Group): Child {
  const row = ({ player, current, best }: Streaks & { player: string }): Node =>
    figureRow(playerLink(group, player), h('b', {}, current), best);
  const labels = [copy.player, copy.streakNow, copy.streakBest];
  const table = pagedTable(labels, streakTable(group.ledger), row, { size: 10 });
  return card(copy.streaks, soft(copy.streaksHelp), table);
}

function archiveCard({ ledger }: Group, seasons: Season[]): Child {
  const past = seasons.filter(({ last }) => last < ledger.today).reverse();
  const row = (season: Season): HTMLElement => {
    const link = h('a', { href: address('season', season.number) }, seasonName(season));
    const title = [link, ' ', h('span', { class: 'soft' }, daySpan(season.first, season.last))];
    return listRow(
      title,
      isFinished(ledger, season) ? winnersText(seasonTable(ledger, season)) : copy.awaitingResults,
    );
  };
  return card(copy.archive, past.length > 0 ? pagedList(past, 6, row) : soft(copy.archiveEmpty));
}

export function seasonView(page: Page, number: string): Child {
  const { ledger } = page;
  const seasons = playedSeasons(ledger);
  const season = seasons.find((one) => String(one.number) === number) ?? latestSeason(ledger);
  const table = seasonTable(ledger, season);
  const pathOf = (other?: Season): Path | undefined => other && ['season', other.number];
  const heading = stepper(
    page,
    seasonName(season),
    `${daySpan(season.first, season.last)} · ${seasonState(ledger, season).replaceAll(' ', '\u00a0')}`,
    [copy.earlierSeason, pathOf(seasons.findLast((one) => one.number < season.number))],
    [copy.laterSeason, pathOf(seasons.find((one) => one.number > season.number))],
  );
  if (table.length === 0) {
    const add = linkButton(copy.addResults, address('add'), 'primary');
    return panel('', heading, h('p', {}, copy.seasonEmpty), add);
  }
  const isBehind = ledger.resultsUntil < season.last && ledger.resultsUntil < ledger.today;
  const isOver = isFinished(ledger, season);
  const canClose = isBehind && season.last < ledger.today;
  const closeUntil = (closedUntil: Day): Promise<unknown> =>
    page.change((circle, now) => changeSettings(circle, { closedUntil }, now));
  return [
    openQuestion(page),
    panel(
      '',
      heading,
      isOver && h('p', { class: 'laurel' }, winnersText(table)),
      rankings(page, season, table),
      isBehind &&
        soft(
          `${fill(copy.heardUntil, { day: shortDay(ledger.resultsUntil) })} `,
          canClose && !isOver && `${copy.closeHelp} `,
        ),
      buttons(
        isOver && linkButton(copy.finalBulletin, address('bulletin', season.last), 'small'),
        canClose &&
          (isOver
            ? button(copy.reopenSeason, () => closeUntil(addDays(season.first, -1)), 'small')
            : button(copy.closeSeason, () => closeUntil(season.last), 'small')),
        scalesButton(ledger.settings),
      ),
    ),
    !number && togetherCard(page),
    raceCard(page, season, table),
    columns(streaksCard(page), archiveCard(page, seasons)),
    badgesCard(page, awards(ledger)),
  ];
}
