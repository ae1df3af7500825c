import { groupBy } from '../../../core/lists.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { card, figures, soft } from '../../../ui/controls.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-players.json';
import { keepsScore, UNNAMED, type Page } from '../group.ts';
import { awards } from '../rules/badges.ts';
import { againstLastSeason, closestRace, type Race } from '../rules/comparisons.ts';
import type { CircleGame } from '../rules/games.ts';
import type { ScoredRound } from '../rules/ledger.ts';
import { meanOf } from '../rules/lists.ts';
import {
  latestSeason,
  seasonTable,
  streakTable,
  type Ranked,
  type Season,
  type Standing,
} from '../rules/season.ts';
import { badgesCard } from './badges.ts';
import { openBreakdown } from './breakdown.ts';
import { roundChips } from './day.ts';
import { address, columns, nameText, panel, playerCell, playerStone, tinted } from './parts.ts';
import { isolated, pointsText, scoreText, seasonLine, seasonName, shortDay } from './phrases.ts';
import { namesCard } from './player-names.ts';
import { openTypeIn } from './result-form.ts';
import { figureRow, pagedList, pagedTable } from './tables.ts';

const NONE = '–';
const tenths = (value: number): string =>
  formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

function raceCard(page: Page, player: string, race: Race | null): Child {
  if (!race) return card(copy.closestRace, soft(copy.noRace));
  const { rival, gap, won, tied, lost } = race;
  const sentence = gap === 0 ? copy.level : gap > 0 ? copy.ahead : copy.behind;
  const stretch = (days: number, who: string): Child =>
    days > 0 && withVars(tinted(page, who, h('i')), { days });
  return card(
    copy.closestRace,
    h('p', {}, fill(sentence, { rival: isolated(rival), points: pointsText(Math.abs(gap)) })),
    h(
      'div',
      { class: 'tug', 'aria-hidden': 'true' },
      playerStone(page, player),
      h('div', {}, stretch(won, player), stretch(tied, ''), stretch(lost, rival)),
      playerStone(page, rival),
    ),
    figures([
      { label: copy.daysWon, value: won },
      { label: copy.daysTied, value: tied },
      { label: copy.daysLost, value: lost },
    ]),
  );
}

const COMPARED: [label: string, figure: (row: Ranked<Standing>) => string | number][] = [
  [copy.rank, ({ rank }) => rank],
  [copy.total, ({ total }) => formatNumber(total)],
  [copy.daysPlayed, ({ days }) => days.length],
  [copy.perDay, ({ days }) => tenths(meanOf(days))],
];

function lastSeasonCard({ ledger }: Page, player: string, season: Season): Child {
  const [now, then] = againstLastSeason(ledger, player, season);
  if (!then) return card(copy.againstLast, soft(copy.noLastSeason));
  const labels = [
    h('span', { class: 'sr-only' }, copy.figure),
    seasonName({ ...season, number: season.number - 1 }),
    seasonName(season),
  ];
  const table = pagedTable(labels, COMPARED, ([label, figure]) =>
    figureRow(label, figure(then), h('b', {}, now ? figure(now) : NONE)),
  );
  return card(copy.againstLast, table, soft(copy.sameStage));
}

function gamesCard(rounds: ScoredRound[]): Child {
  const row = ([game, played]: [CircleGame, ScoredRound[]]): Node => {
    const direction = game.unit === 'points' ? -1 : 1;
    const [best] = played.toSorted(
      (one, other) =>
        other.points - one.points ||
        direction * ((one.score.value ?? 0) - (other.score.value ?? 0)),
    );
    return figureRow(
      game.title,
      played.length,
      tenths(meanOf(played)),
      scoreText(game, best!.score),
    );
  };
  const labels = [copy.game, copy.played, copy.perRound, copy.best];
  const byGame = [...groupBy(rounds, ({ game }) => game)];
  return card(copy.byGame, pagedTable(labels, byGame, row, { look: 'by-game' }));
}

function resultsCard(page: Page, player: string, rounds: ScoredRound[]): Child {
  const days = [...groupBy(rounds, ({ day }) => day)].reverse();
  const typeIn = (): void => openTypeIn(page, page.ledger.today, player);
  return card(
    copy.results,
    pagedList(days, 5, ([day, played]) =>
      h(
        'li',
        { class: 'day-row' },
        h('a', { href: address('day', day) }, shortDay(day)),
        roundChips(page, played),
      ),
    ),
    player !== UNNAMED && keepsScore(page) && buttons(button(copy.typeInTitle, typeIn, 'small')),
  );
}

export function playerView(page: Page, name: string): Child {
  const { ledger } = page;
  const player =
    ledger.players.find((one) => one.name === name) ??
    ledger.players.find(({ chatNames }) => chatNames.includes(name));
  if (!player) return card(copy.noSuchPlayer, linkButton(copy.seePlayers, address('manage')));
  name = player.name;
  const season = latestSeason(ledger);
  const table = seasonTable(ledger, season);
  const standing = table.find((row) => row.player === name);
  const streak = streakTable(ledger).find((row) => row.player === name);
  const rounds = ledger.rounds.filter((round) => round.player === name);
  return [
    panel(
      'player-head',
      playerCell(page, name, h('h2', {}, nameText(name)), soft(seasonLine(ledger, season))),
      figures([
        { label: copy.rank, value: standing?.rank ?? NONE },
        { label: copy.total, value: formatNumber(standing?.total ?? 0) },
        { label: copy.streak, value: streak?.current ?? 0 },
        { label: copy.bestStreak, value: streak?.best ?? 0 },
      ]),
      h(
        'div',
        { class: 'spread' },
        soft(plural(copy.roundsSince, rounds.length, { day: shortDay(rounds[0]!.day) })),
        standing && button(copy.explain, () => openBreakdown(ledger, standing), 'small'),
      ),
    ),
    columns(raceCard(page, name, closestRace(table, name)), lastSeasonCard(page, name, season)),
    gamesCard(rounds),
    badgesCard(page, awards(ledger), name),
    resultsCard(page, name, rounds),
    namesCard(page, player),
  ];
}
