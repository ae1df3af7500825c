import type { Refusal } from '../../core/game.ts';
import type { Act, Door, Picture } from '../../core/room-protocol.ts';
import type { LiveRound, RoomScreen } from '../../host/room-screen.ts';
import { explain } from '../../online/api.ts';
import { randomId } from '../../store/player.ts';
import { iconButton } from '../../ui/button.ts';
import { onWake } from '../../ui/clock.ts';
import { soft } from '../../ui/controls.ts';
import { h, type Child } from '../../ui/dom.ts';
import { HELP, PEOPLE } from '../../ui/icons.ts';
import { announce, say, warn } from '../../ui/messages.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { askFirst, openSheet } from '../../ui/sheet.ts';
import { openRoomSheet, waysOn } from './controls.ts';
import copy from './copy/online-room.json';
import { collectAllResults } from './history.ts';
import { openLink } from './link.ts';
import { lobbyPage } from './lobby.ts';
import { openOutbox } from './outbox.ts';
import { dialRoom, giveUpSeat } from './requests.ts';
import { seatNews } from './seats.ts';
import type { Visit } from './visit.ts';

/** A connection that is back within this long is not worth a word. */
const QUIET_MS = 1200;
const OWN_REFUSALS = ['malformed', 'over', 'notPlaying', 'outboxFull'];

export interface Entrance {
  code: string;
  door: Door;
  game: RoomScreen;
  isHostScreen: boolean;
  /** The room has ended, or the seat has gone. */
  onShutOut(): void;
}

/** Says when the connection is down. It floats, so that no board moves under a finger. */
function connectionMark(): { el: HTMLElement; show(isConnected: boolean): void } {
  const el = h('p', { class: 'room-connection', role: 'status' });
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    el,
    show(isConnected) {
      if (!isConnected)
        return void (timer ??= setTimeout(() => (el.textContent = copy.reconnecting), QUIET_MS));
      clearTimeout(timer);
      timer = undefined;
      el.replaceChildren();
    },
  };
}

/** Keeps a seat, or a host screen, in step with its room: the lobby, then each round's screen. */
export async function enterRoom(context: ScreenContext, entrance: Entrance): Promise<void> {
  const { code, door, game, isHostScreen } = entrance;
  const { root, signal } = context;
  const outbox = isHostScreen ? { leftOver: [], keep() {} } : await openOutbox(code);
  if (signal.aborted) return;
  const changes = new EventTarget();
  const mark = connectionMark();
  let scene:
    | { name: string; stop: AbortController; onRefusal?(why: Refusal, move: unknown): void }
    | undefined;
  let last: Picture | undefined;
  let view: unknown;
  let isLeaving = false;

  const link = openLink({
    ...outbox,
    sender: `s${randomId()}`,
    dial: (events) => dialRoom(code, isHostScreen, events),
    onChange,
    onRefusal,
    onShutOut() {
      if (isLeaving) return;
      stop();
      entrance.onShutOut();
    },
  });

  const watch = (listener: () => void, signal: AbortSignal): void =>
    changes.addEventListener('change', listener, { signal });

  const visit: Visit = {
    code,
    game,
    hasHostScreen: door.hasHostScreen,
    send: link.send,
    now: link.now,
    picture: () => link.picture!,
    follow(listener, signal) {
      watch(listener, signal);
      listener();
    },
    async leave() {
      const { view, isOver } = link.picture!;
      const question = {
        title: copy.leaveTitle,
        text: copy.leaveText,
        action: copy.leave,
        dangerous: true,
      };
      if (view !== undefined && !isOver && !(await askFirst(question))) return;
      isLeaving = true;
      try {
        await giveUpSeat(code);
        if (!signal.aborted) location.replace(game.home);
      } catch (error) {
        isLeaving = false;
        warn(explain(error));
      }
    },
  };

  function setActions(own: Child, isRound: boolean): void {
    context.setActions(
      own,
      iconButton(copy.help, HELP, () => openSheet(copy.help, game.help())),
      isRound && !isHostScreen && iconButton(copy.title, PEOPLE, () => openRoomSheet(visit)),
    );
  }

  function liveRound(signal: AbortSignal): LiveRound {
    const own = scene!;
    return {
      code,
      me: link.picture!.me,
      get seats() {
        return link.picture!.lobby.seats;
      },
      get captain() {
        return link.picture!.lobby.captain;
      },
      get view() {
        return view;
      },
      get isOver() {
        return link.picture!.isOver;
      },
      now: link.now,
      send: (move) => link.send({ kind: 'move', move }),
      watch: (listener) => watch(listener, signal),
      onRefusal: (listener) => void (own.onRefusal = listener),
      waysOn: waysOn(visit, signal),
    };
  }

  function openScene(name: string): void {
    const isFirst = !scene;
    scene?.stop.abort();
    scene = { name, stop: new AbortController() };
    const { signal } = scene.stop;
    document.querySelector('dialog')?.close();
    root.replaceChildren();
    setActions(null, name !== 'lobby');
    if (name === 'lobby') root.append(lobbyPage(visit, signal));
    else
      game.show(
        { ...context, signal, setActions: (...own) => setActions(own, true) },
        liveRound(signal),
      );
    if (!isFirst) scrollTo(0, 0);
  }

  /** The server's view, and then the moves that it is yet to answer. */
  function foreseen({ view, me, lobby, isOver }: Picture): unknown {
    if (!game.foresee || isOver) return view;
    return link.outbox.reduce(
      (seen, { act, round }) =>
        act.kind === 'move' && round === lobby.round ? game.foresee!(seen, act.move, me!) : seen,
      view,
    );
  }

  function onChange(): void {
    const { picture } = link;
    mark.show(link.isConnected);
    if (!picture) return;
    const name = picture.view === undefined ? 'lobby' : `round ${picture.lobby.round}`;
    // The last round's screen may still be waiting on a move, and goes on seeing its own view.
    if (picture.view !== undefined) view = foreseen(picture);
    if (name !== scene?.name) openScene(name);
    changes.dispatchEvent(new Event('change'));
    const news = last && last.lobby !== picture.lobby && seatNews(last, picture);
    if (news) (name === 'lobby' ? announce : say)(news);
    if (picture.isOver && !last?.isOver && !isHostScreen) void collectAllResults();
    last = picture;
  }

  function onRefusal(why: Refusal, act: Act): void {
    if (act.kind === 'move' && scene?.onRefusal && !OWN_REFUSALS.includes(why.kind))
      scene.onRefusal(why, act.move);
    else warn(Object.hasOwn(copy, why.kind) ? copy[why.kind as 'over'] : copy.over);
  }

  function stop(): void {
    link.close();
    scene?.stop.abort();
    mark.el.remove();
  }

  root.replaceChildren(h('div', { class: 'dead-end' }, soft(copy.connecting)));
  document.body.append(mark.el);
  signal.addEventListener('abort', stop);
  onWake(link.redial, signal);
  addEventListener('online', link.redial, { signal });
}
