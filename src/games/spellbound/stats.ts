import { badgesFrom, PICTURES, type Badge } from '../../core/badges.ts';
import type { Round } from '../../core/round.ts';
import type { ShelfStats } from '../../host/game-stats.ts';
import { practiceCard } from '../../host/practice-card.ts';
import { tally } from '../../host/tally.ts';
import { today } from '../../ui/clock.ts';
import { card, soft } from '../../ui/controls.ts';
import { h, type Child } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import { numberCell, tableHead } from '../../ui/table.ts';
import copy from './copy/spellbound-stats.json';
import gameCopy from './copy/spellbound.json';
import entry from './entry.ts';
import { BOTS, levelOf, type Level } from './rules/bot.ts';
import { matchesIn, matchRecord, type Match, type MatchRecord } from './rules/matches.ts';
import { boardsByRank } from './rules/rank-record.ts';
import { rankIndex, RANKS } from './rules/ranks.ts';
import './stats.css';
import { matchList } from './view/matches.ts';
import { rankName } from './view/progress.ts';

const inModes = (rounds: Round[], ...modes: string[]): Round[] =>
  rounds.filter(({ mode }) => modes.includes(mode));

const recordAgainst = (matches: Match[], who: Level | 'friends'): MatchRecord =>
  matchRecord(
    matches.filter(
      ({ round, rival }) => (round.mode === 'bot' ? levelOf(rival) : 'friends') === who,
    ),
  );

function ranksCard(dailies: Round[]): HTMLElement {
  const todays = dailies.find(({ key, score }) => key === today() && score > 0);
  const rows = boardsByRank(dailies).map((count, index) => ({
    label: rankName(index),
    count,
    sentence: `${rankName(index)}: ${plural(copy.days, count)}`,
    todayTag: !!todays && rankIndex(todays.score, todays.outOf) === index && copy.today,
  }));
  return card(copy.ranks, tally(rows.reverse()));
}

function matchesCard(rounds: Round[]): HTMLElement {
  const matches = matchesIn(rounds);
  if (matches.length === 0) return card(copy.matches, soft(copy.noMatches));
  const row = (who: Level | 'friends'): HTMLElement => {
    const { won, drawn, lost } = recordAgainst(matches, who);
    const name =
      who === 'friends'
        ? copy.friends
        : [gameCopy[`${who}Name`], ' ', h('span', { class: 'tag' }, gameCopy[who])];
    return h('tr', {}, h('th', { scope: 'row' }, name), [won, drawn, lost].map(numberCell));
  };
  return card(
    copy.matches,
    h(
      'table',
      { class: 'table match-record' },
      tableHead([copy.against, copy.won, copy.drawn, copy.lost]),
      h('tbody', {}, [...(Object.keys(BOTS) as Level[]), 'friends' as const].map(row)),
    ),
    matchList(rounds),
  );
}

const cards = (rounds: Round[]): Child => [
  ranksCard(inModes(rounds, 'daily')),
  matchesCard(rounds),
  practiceCard(entry, rounds, gameCopy.solo),
];

function badges(rounds: Round[]): Badge[] {
  const byRank = boardsByRank(inModes(rounds, 'daily', 'practice'));
  const reaching = (rank: (typeof RANKS)[number]['id']): number =>
    byRank.slice(RANKS.findIndex(({ id }) => id === rank)).reduce((sum, n) => sum + n);
  const matches = matchesIn(rounds);
  return badgesFrom(copy, {
    goodStart: [reaching('mason'), 1, PICTURES.tick],
    highRank: [reaching('master'), 5, PICTURES.steps],
    everyWord: [reaching('complete'), 1, PICTURES.crown],
    beatHard: [recordAgainst(matches, 'hard').won, 1, PICTURES.bolt],
    beatFriend: [recordAgainst(matches, 'friends').won, 1, PICTURES.pair],
    regular: [reaching('mason'), 50, PICTURES.wall],
  });
}

export default { entry, cards, badges } satisfies ShelfStats;
