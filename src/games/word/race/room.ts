import { href } from '../../../core/address.ts';
import type { Refusal } from '../../../core/game.ts';
import { createClock } from '../../../host/clock.ts';
import { countdown } from '../../../host/countdown.ts';
import { focusResult } from '../../../host/result.ts';
import type { RoomScreen } from '../../../host/room-screen.ts';
import { h } from '../../../ui/dom.ts';
import { warn } from '../../../ui/messages.ts';
import { motionIsOn } from '../../../ui/motion.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import { focusTypingSpot } from '../../../ui/typing-spot.ts';
import playCopy from '../copy/play.json';
import { createRemoteBoard, type MarkedRow } from '../remote/board.ts';
import copy from './copy/online-race.json';
import { BAND, help } from './help.ts';
import './race.css';
import { rivalStrip } from './racers.ts';
import { raceResult, type Race } from './result.ts';
import type { RaceMove, Racer, RaceView, RaceWhy } from './rules/race.ts';

const refusalText = ({ kind }: Refusal): string =>
  kind === 'early' ? copy.early : (playCopy[kind as 'stale'] ?? playCopy.stale);

interface Running {
  el: HTMLElement;
  update(): void;
  isBusy(): boolean;
}

function running(race: Race, onLanded: () => void, signal: AbortSignal): Running {
  const { length, tries, endsAt } = race.view;
  const me = (): Racer => race.view.racers.find(({ id }) => id === race.me)!;
  const rows = (): MarkedRow[] => me().marks.map((marks, n) => ({ word: me().words![n]!, marks }));
  const board = createRemoteBoard({
    length,
    tries,
    rows: rows(),
    async guess(guess, row) {
      const why = await race.send({ guess, row });
      // The board takes its reply first. The race may have ended while the guess was away.
      setTimeout(onLanded);
      return why ? { refusal: refusalText(why) } : { rows: rows() };
    },
    onLanded,
    signal,
  });
  const strip = rivalStrip(race.view, race.me!);
  const clock = createClock(
    { round: { endsAt }, now: race.now },
    'race-clock',
    { onSecond() {} },
    signal,
  );
  const note = h('p', { class: 'race-waiting', role: 'status' });
  board.el.prepend(h('div', { class: 'race-top' }, strip.el, clock));
  board.el.append(note);
  return {
    ...board,
    update() {
      strip.update(race.view);
      board.show(rows());
      const { status, marks } = me();
      if (status === 'playing' || board.isBusy()) return;
      board.el.classList.add('race-finished');
      note.textContent = fill(status === 'won' ? copy.waitingSolved : copy.waitingOut, {
        n: marks.length,
      });
    },
  };
}

function show({ root, signal }: ScreenContext, race: Race): void {
  let stop = new AbortController();
  let scene: 'ready' | Running | 'result' | undefined;
  signal.addEventListener('abort', () => stop.abort());

  function nextScene(): AbortSignal {
    stop.abort();
    return (stop = new AbortController()).signal;
  }

  function update(): void {
    if (signal.aborted || scene === 'result') return;
    const isFresh = scene !== undefined;
    if (typeof scene === 'object') scene.update();
    if (race.isOver && !(typeof scene === 'object' && scene.isBusy())) {
      nextScene();
      scene = 'result';
      const result = raceResult(race, isFresh && motionIsOn());
      root.replaceChildren(h('div', { class: 'game-stage' }, result));
      if (isFresh) focusResult(result);
    } else if (race.view.hasStarted && typeof scene !== 'object') {
      scene = running(race, update, nextScene());
      scene.update();
      root.replaceChildren(scene.el);
      if (isFresh) focusTypingSpot();
    } else if (!scene) {
      scene = 'ready';
      const stone = countdown(race.now, race.view.startsAt, nextScene());
      root.replaceChildren(h('div', { class: 'get-ready' }, h('h2', {}, copy.ready), stone));
    }
  }

  race.onRefusal((why) => warn(refusalText(why)));
  race.watch(update);
  update();
}

const screen: RoomScreen<RaceView, RaceMove, RaceWhy, null> = {
  title: copy.title,
  band: BAND,
  home: href('race'),
  help,
  describe: () => copy.about,
  show,
};

export default screen;
