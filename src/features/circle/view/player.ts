import { button, buttons } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { card, figures, soft } from '../../../ui/controls.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { numberCell, tableHead } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-players.json';
import { UNNAMED, type Desk } from '../group.ts';
import { awards } from '../rules/badges.ts';
import { groupBy, type ScoredRound } from '../rules/ledger.ts';
import {
  againstLastSeason,
  closestRace,
  seasonOn,
  seasonTable,
  streakTable,
  type Form,
  type Race,
  type Season,
} from '../rules/season.ts';
import { badgesCard } from './badges.ts';
import { openBreakdown } from './breakdown.ts';
import { roundChip } from './day.ts';
import { address, pagedList, playerStone, tinted } from './parts.ts';
import { pointsText, scoreText, seasonLine, seasonName, shortDay } from './phrases.ts';
import { namesCard } from './player-names.ts';
import { openResultForm } from './result-form.ts';

const NONE = '–';
const tenths = (value: number): string =>
  formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

function raceCard(desk: Desk, player: string, race: Race | null): Child {
  if (!race) return card(copy.closestRace, soft(copy.noRace));
  const { rival, gap, won, tied, lost } = race;
  const sentence = gap === 0 ? copy.level : gap > 0 ? copy.ahead : copy.behind;
  const stretch = (days: number, who: string): Child =>
    days > 0 && withVars(tinted(desk, who, h('i')), { days });
  return card(
    copy.closestRace,
    h('p', {}, fill(sentence, { rival, points: pointsText(Math.abs(gap)) })),
    h(
      'div',
      { class: 'tug', 'aria-hidden': 'true' },
      playerStone(desk, player),
      h('div', {}, stretch(won, player), stretch(tied, ''), stretch(lost, rival)),
      playerStone(desk, rival),
    ),
    figures([
      { label: copy.daysWon, value: won },
      { label: copy.daysTied, value: tied },
      { label: copy.daysLost, value: lost },
    ]),
  );
}

function formCard({ ledger }: Desk, player: string, season: Season): Child {
  const [now, then] = againstLastSeason(ledger, player, season);
  if (!then) return card(copy.againstLast, soft(copy.noLastSeason));
  const row = (label: string, figure: (form: Form) => string | number): HTMLElement =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, label),
      numberCell(figure(then)),
      numberCell(h('b', {}, now ? figure(now) : NONE)),
    );
  return card(
    copy.againstLast,
    h(
      'table',
      { class: 'table' },
      tableHead([
        h('span', { class: 'sr-only' }, copy.figure),
        seasonName({ ...season, number: season.number - 1 }),
        seasonName(season),
      ]),
      h(
        'tbody',
        {},
        row(copy.rank, ({ rank }) => rank),
        row(copy.total, ({ total }) => formatNumber(total)),
        row(copy.daysPlayed, ({ played }) => played),
        row(copy.perDay, ({ average }) => tenths(average)),
      ),
    ),
    soft(copy.sameStage),
  );
}

function gamesCard(rounds: ScoredRound[]): Child {
  const rows = [...groupBy(rounds, ({ game }) => game)].map(([game, played]) => {
    const direction = game.unit === 'points' ? -1 : 1;
    const [best] = played.toSorted(
      (one, other) =>
        other.points - one.points ||
        direction * ((one.score.value ?? 0) - (other.score.value ?? 0)),
    );
    const average = played.reduce((sum, { points }) => sum + points, 0) / played.length;
    return h(
      'tr',
      {},
      h('th', { scope: 'row' }, game.title),
      [played.length, tenths(average), scoreText(game, best!.score)].map(numberCell),
    );
  });
  const head = tableHead([copy.game, copy.played, copy.perRound, copy.best]);
  return card(copy.byGame, h('table', { class: 'table by-game' }, head, h('tbody', {}, rows)));
}

function resultsCard(desk: Desk, player: string, rounds: ScoredRound[]): Child {
  const days = [...groupBy(rounds, ({ day }) => day)].reverse();
  const typeIn = (): void => openResultForm(desk, { day: today(), player });
  return card(
    copy.results,
    pagedList(days, 5, ([day, played]) =>
      h(
        'li',
        { class: 'day-row' },
        h('a', { href: address(`day/${day}`) }, shortDay(day)),
        h(
          'div',
          { class: 'round-chips' },
          played.map((round) => roundChip(desk, round)),
        ),
      ),
    ),
    player !== UNNAMED && buttons(button(copy.typeInTitle, typeIn, 'small')),
  );
}

export function playerView(desk: Desk, name: string): Child {
  const { ledger } = desk;
  const player =
    ledger.players.find((one) => one.name === name) ??
    ledger.players.find(({ chatNames }) => chatNames.includes(name));
  if (!player)
    return card(
      copy.noSuchPlayer,
      h('a', { class: 'button', href: address('manage') }, copy.seePlayers),
    );
  name = player.name;
  const season = seasonOn(ledger, ledger.heardUntil);
  const table = seasonTable(ledger, season);
  const standing = table.find((row) => row.player === name);
  const streak = streakTable(ledger).find((row) => row.player === name);
  const rounds = ledger.rounds.filter((round) => round.player === name);
  return [
    h(
      'section',
      { class: 'card player-head' },
      h(
        'div',
        { class: 'player-cell' },
        playerStone(desk, name),
        h('div', {}, h('h2', {}, h('bdi', {}, name)), soft(seasonLine(ledger, season))),
      ),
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
    h(
      'div',
      { class: 'circle-columns' },
      raceCard(desk, name, closestRace(table, name)),
      formCard(desk, name, season),
    ),
    gamesCard(rounds),
    badgesCard(desk, awards(ledger, today()), name),
    resultsCard(desk, name, rounds),
    namesCard(desk, player),
  ];
}
