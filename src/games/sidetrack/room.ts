import { addressOf } from '../../core/catalog-entry.ts';
import { createClock } from '../../host/clock.ts';
import { countdown } from '../../host/countdown.ts';
import { focusResult } from '../../host/result.ts';
import type { LiveRound, RoomScreen } from '../../host/room-screen.ts';
import { api, ApiError } from '../../online/api.ts';
import { soft } from '../../ui/controls.ts';
import { h, setChildren } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import { warn } from '../../ui/messages.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/online-sidetrack.json';
import soloCopy from './copy/sidetrack.json';
import entry from './entry.ts';
import type { ProvenHop, RoomMove, RoomView, RoomWhy, Runner } from './rules/room-game.ts';
import { openLibrary, track } from './view/track.ts';
import { help, runText, steppingStones, wikiNotice } from './view/trail.ts';
import { WikiError, type Trouble } from './wiki/action-api.ts';

type Race = LiveRound<RoomView, RoomMove, RoomWhy>;

const meIn = ({ view, me }: Race): Runner => view.runners.find(({ id }) => id === me)!;

function rivals(race: Race): HTMLElement {
  const el = h('ul', { class: 'track-rivals', 'aria-label': copy.rivals });
  const chip = ({ name, clicks, status, isGone }: Runner): HTMLElement => {
    const mark = { won: copy.arrived, lost: copy.stopped, playing: isGone && copy.away }[status];
    const figure = h('b', {}, plural(soloCopy.clicks, clicks));
    return h('li', {}, h('bdi', {}, name), ' ', figure, mark && ` · ${mark}`);
  };
  const draw = (): void =>
    setChildren(el, race.view.runners.filter(({ id }) => id !== race.me).map(chip));
  race.watch(draw);
  draw();
  return el;
}

function running(race: Race, signal: AbortSignal): HTMLElement {
  const { pair, endsAt } = race.view;
  async function hop(_: unknown, link: string): Promise<void> {
    const asked = { from: race.view.stack!.at(-1), link, target: pair!.to };
    const proven = await api<ProvenHop>('POST', '/sidetrack/hop', asked).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      throw new WikiError((error.details.trouble as Trouble | undefined) ?? 'unreachable');
    });
    await race.send(proven);
  }
  const journey = {
    pair: pair!,
    hop,
    stack: () => race.view.stack!,
    clicks: () => meIn(race).clicks,
    play: race.send,
    watch: race.watch,
    clock: createClock({ round: { endsAt }, now: race.now }, '', { onSecond() {} }, signal),
    rivals: rivals(race),
  };
  return track(journey, openLibrary(pair!), signal);
}

function waiting(race: Race): HTMLElement {
  const { trail, status } = meIn(race);
  const heading = h('div', {}, h('h2', { tabindex: -1 }, copy.waiting));
  const stones = steppingStones(trail!, status === 'won', true);
  return h('section', { class: 'game-result' }, heading, rivals(race), stones);
}

function result(race: Race): HTMLElement {
  const runners = race.view.runners.toSorted((a, b) => (a.place ?? 99) - (b.place ?? 99));
  const winners = runners.filter(({ place }) => place === 1);
  const [{ id, name } = { id: '', name: '' }] = winners;
  const alone = id === race.me ? copy.youWin : fill(copy.wins, { name });
  const headline = [copy.nobody, alone][winners.length] ?? copy.tie;
  const path = ({ name, place, clicks, time = 0, trail }: Runner): HTMLElement =>
    h(
      'section',
      { class: 'card' },
      h('h3', {}, place && `${place}. `, h('bdi', {}, name)),
      soft(place ? runText(clicks, Math.round(time / 1000)) : soloCopy.unfinished),
      steppingStones(trail!, !!place),
    );
  const heading = h('div', {}, h('h2', { tabindex: -1 }, headline));
  return h('section', { class: 'game-result' }, heading, race.waysOn, runners.map(path));
}

const ready = (race: Race, signal: AbortSignal): HTMLElement =>
  h(
    'div',
    { class: 'get-ready' },
    h('h2', {}, copy.ready),
    countdown(race.now, race.view.startsAt, signal),
  );

function show({ root, signal }: ScreenContext, race: Race): void {
  let shown: { scene: typeof ready; stop: AbortController } | undefined;
  function update(): void {
    const going = meIn(race).status === 'playing' ? running : waiting;
    const scene = race.isOver ? result : race.view.hasStarted ? going : ready;
    if (scene === shown?.scene) return;
    const isFresh = !!shown;
    shown?.stop.abort();
    shown = { scene, stop: new AbortController() };
    const el = scene(race, shown.stop.signal);
    root.replaceChildren(h('div', { class: 'game-stage' }, el));
    scrollTo(0, 0);
    if (isFresh && el.matches('.game-result')) focusResult(el);
  }
  signal.addEventListener('abort', () => shown?.stop.abort());
  race.onRefusal(({ kind }) => warn(kind === 'same' ? soloCopy.same : copy.notTaken));
  race.watch(update);
  update();
}

const screen: RoomScreen<RoomView, RoomMove, RoomWhy, null> = {
  title: entry.title,
  band: entry.band,
  home: addressOf(entry, 'live'),
  help,
  describe: () => `${copy.about} ${wikiNotice()}`,
  show,
};

export default screen;
