import { badgesFrom, countWhere, PICTURES, type Badge } from '../../core/badges.ts';
import { isOver, type Round } from '../../core/round.ts';
import type { ShelfStats } from '../../host/game-stats.ts';
import { practiceCard } from '../../host/practice-card.ts';
import { card } from '../../ui/controls.ts';
import { h, type Child } from '../../ui/dom.ts';
import { numberCell, tableHead } from '../../ui/table.ts';
import devices from './copy/cross-purposes-devices.json';
import copy from './copy/cross-purposes-stats.json';
import entry from './entry.ts';
import { deviceOf, DEVICES, piecesOf, type Clue, type Device } from './rules/clue.ts';
import { TOP_SCORE } from './rules/game.ts';

const deviceIn = ({ puzzle }: Round): Device => deviceOf(piecesOf((puzzle as Clue).parse));
const isWon = ({ status }: Round): boolean => status === 'won';

function cards(rounds: Round[]): Child {
  const rows = DEVICES.map((device) => {
    const met = rounds.filter((round) => isOver(round) && deviceIn(round) === device);
    const cells = [met.length, countWhere(met, isWon)].map(numberCell);
    return h('tr', {}, h('th', { scope: 'row' }, devices[device]), cells);
  });
  const head = tableHead([copy.device, copy.met, copy.solved]);
  return [
    card(copy.byDevice, h('table', { class: 'table' }, head, h('tbody', {}, rows))),
    practiceCard(entry, rounds),
  ];
}

function badges(rounds: Round[]): Badge[] {
  const solved = rounds.filter(isWon);
  return badgesFrom(copy, {
    firstSolve: [solved.length, 1, PICTURES.tick],
    unaided: [countWhere(solved, ({ score }) => score === TOP_SCORE), 10, PICTURES.target],
    everyDevice: [new Set(solved.map(deviceIn)).size, DEVICES.length, PICTURES.crown],
    regular: [solved.length, 50, PICTURES.wall],
  });
}

export default { entry, cards, badges } satisfies ShelfStats;
