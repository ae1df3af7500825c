import { badgesFrom, countWhere, PICTURES, type Badge } from '../../core/badges.ts';
import type { Round } from '../../core/round.ts';
import { formatClock } from '../../host/clock.ts';
import type { ShelfStats } from '../../host/game-stats.ts';
import { tally } from '../../host/tally.ts';
import { card, soft } from '../../ui/controls.ts';
import { h, type Child } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import { numberCell, tableHead } from '../../ui/table.ts';
import copy from './copy/ring-stats.json';
import entry from './entry.ts';
import { recordOfRound, type RingRound } from './rules/game.ts';
import { gradeOf, GRADES, type RingRecord } from './rules/record.ts';
import { parSeconds, SIZES } from './rules/state.ts';

const recordsOf = (rounds: Round[]): RingRecord[] =>
  rounds.flatMap((round) => recordOfRound(round as RingRound) ?? []);

const isWon = ({ how }: RingRecord): boolean => how === 'solved';

/** Solo games and those of rooms, together. */
export function recordCards(rounds: Round[]): Child {
  const records = recordsOf(rounds);
  const rows = SIZES.map((size) => {
    const played = records.filter((record) => record.size === size);
    const won = played.filter(isWon);
    const times = won.filter(({ again }) => !again).map(({ seconds }) => seconds);
    const best = times.length > 0 ? formatClock(Math.min(...times)) : '–';
    const cells = [played.length, won.length, best].map(numberCell);
    return h('tr', {}, h('th', { scope: 'row' }, `${size}×${size}`), cells);
  });
  const grades = Object.keys(GRADES).map((grade) => {
    const count = countWhere(records, (record) => !record.again && gradeOf(record) === grade);
    return { label: grade, count, sentence: plural(copy.gradeCount, count, { grade }) };
  });
  const head = tableHead([copy.size, copy.games, copy.closed, copy.best]);
  return [
    card(copy.bySize, h('table', { class: 'table' }, head, h('tbody', {}, rows))),
    card(copy.grades, tally(grades), soft(copy.noReplays)),
  ];
}

function badges(rounds: Round[]): Badge[] {
  const won = recordsOf(rounds).filter(isWon);
  const isQuick = ({ again, seconds, size }: RingRecord): boolean =>
    !again && seconds <= parSeconds(size);
  return badgesFrom(copy, {
    fullCircle: [won.length, 1, PICTURES.ring],
    underPar: [countWhere(won, isQuick), 1, PICTURES.hourglass],
    teamwork: [countWhere(won, ({ players }) => players > 1), 1, PICTURES.pair],
    allSizes: [new Set(won.map(({ size }) => size)).size, SIZES.length, PICTURES.steps],
  });
}

export default { entry, cards: recordCards, badges } satisfies ShelfStats;
