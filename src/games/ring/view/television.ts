import { h, setChildren } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import { gameClock, turnClock } from './clock.ts';
import { follow, whenChanged, type Live } from './live.ts';
import { obtainedIn, wordStones } from './metas.ts';
import './television.css';
import { createWheel } from './wheel.ts';

/** The host screen: the code, the ring and the clock. Its view has no letters to show. */
export function television(live: Live, code: string, signal: AbortSignal): HTMLElement {
  const wheel = createWheel(live.view, [gameClock(live, signal), turnClock(live, signal)]);
  const metas = h('div', { class: 'ring-tv-metas' });
  const drawMetas = whenChanged(() => {
    const { view } = live;
    const title = fill(copy.metaCount, { n: obtainedIn(view), all: view.size });
    setChildren(
      metas,
      h('h2', {}, title),
      view.metas.map(({ letters }) => wordStones(letters)),
    );
  });
  follow(live, signal, (view) => {
    wheel.show(view);
    drawMetas([view.rotations, obtainedIn(view)]);
  });
  const codeLine = h('b', { 'data-room-code': true, translate: 'no' }, code);
  return h(
    'div',
    { class: 'ring-tv' },
    wheel.el,
    h('div', {}, h('p', { class: 'ring-code' }, copy.room, ' ', codeLine), metas),
  );
}
