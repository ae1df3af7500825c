import { addressOf } from '../../core/catalog-entry.ts';
import type { RoomScreen } from '../../host/room-screen.ts';
import { today } from '../../ui/clock.ts';
import { choice } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { fill } from '../../ui/text.ts';
import { focusTypingSpot } from '../../ui/typing-spot.ts';
import copy from './copy/ring.json';
import entry from './entry.ts';
import type { Move, Why } from './rules/moves.ts';
import type { RingSize } from './rules/puzzle.ts';
import type { RingOptions } from './rules/room-game.ts';
import { SIZES } from './rules/state.ts';
import { foresee, type RingView } from './rules/view.ts';
import { help } from './view/help.ts';
import { playScreen } from './view/play.ts';
import { resultScreen } from './view/result.ts';
import { showStages } from './view/stages.ts';
import { television } from './view/television.ts';
import { timerChoice } from './view/timer-choice.ts';
import { sizeName, termsOf } from './view/wording.ts';

const screen: RoomScreen<RingView, Move, Why, RingOptions> = {
  title: entry.title,
  band: entry.band,
  home: addressOf(entry),
  help,
  describe: ({ size, every }) =>
    [termsOf(size), fill(copy.upTo, { n: size }), every && fill(copy.turnsEvery, { n: every })]
      .filter(Boolean)
      .join(' · '),
  chooser(first, change) {
    let options = first;
    const set = (part: Partial<RingOptions>): void => change((options = { ...options, ...part }));
    const sizes = Object.fromEntries(SIZES.map((size) => [size, sizeName(size)]));
    return h(
      'div',
      { class: 'stack' },
      choice<string>(copy.boards, sizes, `${first.size}`, (size) =>
        set({ size: Number(size) as RingSize }),
      ),
      timerChoice(first.every, (every) => set({ every })),
    );
  },
  foresee,
  show({ root, signal }, round) {
    const stage = h('div', { class: 'game-stage ring-stage' });
    root.append(stage);
    showStages(round, stage, signal, {
      during: (playing) =>
        round.view.held ? playScreen(round, playing) : television(round, round.code, playing),
      after: (fresh) => resultScreen(round.view, { day: today(), fresh, waysOn: round.waysOn }),
    });
    focusTypingSpot();
  },
};

export default screen;
