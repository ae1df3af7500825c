import { openFrame, ruleList } from '../../host/frame.ts';
import { openDaily, openPractice } from '../../host/open.ts';
import { h, type Child } from '../../ui/dom.ts';
import type { Screen } from '../../ui/screen.ts';
import { followPhases } from '../hunt/phases.ts';
import copy from './copy/scramble.json';
import entry from './entry.ts';
import { data } from './game.ts';
import { POINTS, SHORTEST } from './rules/game.ts';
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

const screen: Screen = async (context) => {
  const frame = openFrame(context, { entry, help });
  if (!frame) return;
  const play = await (frame.mode ? openPractice : openDaily)(context, entry, data);
  followPhases(play, frame.stage, context.signal, {
    before: (signal) => waiting(play, signal),
    during: (signal) => playing(play, signal),
    after: (fresh) => result(context, play, fresh),
  });
};

export default screen;
