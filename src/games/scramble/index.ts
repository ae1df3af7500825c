import { numberOn } from '../../core/catalog-entry.ts';
import { today } from '../../ui/clock.ts';
import { h, type Child } from '../../ui/dom.ts';
import type { Screen } from '../../ui/screen.ts';
import { openDaily } from '../../host/daily.ts';
import { openFrame, ruleList } from '../../host/frame.ts';
import { followPhases } from '../hunt/phases.ts';
import { openPractice } from '../../host/practice.ts';
import copy from './copy/scramble.json';
import schedule from './data/schedule.json';
import entry from './entry.ts';
import { scramble } from './game.ts';
import { POINTS, SHORTEST, type Puzzle } from './rules/game.ts';
import { dailyPuzzle, practicePuzzle } from './rules/schedule.ts';
import { playing, waiting } from './view/board.ts';
import { result } from './view/result.ts';
import './view/scramble.css';

function help(): Child {
  const row = (label: string, cells: number[]): HTMLElement =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, label),
      cells.map((cell) => h('td', { class: 'number' }, cell)),
    );
  const lengths = POINTS.map((_, at) => at + SHORTEST);
  return [
    ruleList(copy.helpWords, copy.helpClock, copy.helpNine, copy.helpStars, copy.helpKeys),
    h(
      'table',
      { class: 'table nine-points' },
      h('tbody', {}, row(copy.length, lengths), row(copy.points, POINTS)),
    ),
  ];
}

function deal(recent: Puzzle[]): Puzzle {
  const answers = recent.map(({ answer }) => answer);
  return practicePuzzle(schedule, numberOn(entry, today()), answers, Math.random);
}

const screen: Screen = async (context) => {
  const frame = openFrame(context, { entry, help });
  if (!frame) return;
  const play = await (frame.mode === 'practice'
    ? openPractice(scramble, context, deal)
    : openDaily(scramble, context, (number) => dailyPuzzle(number, schedule)));
  followPhases(play, frame.stage, context.signal, {
    before: (signal) => waiting(play, signal),
    during: (signal) => playing(play, signal),
    after: (fresh) => result(context, play, fresh),
  });
};

export default screen;
