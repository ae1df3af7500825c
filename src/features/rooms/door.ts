import { href } from '../../core/address.ts';
import { CODE_LENGTH, type Door } from '../../core/room-protocol.ts';
import { nameForm, nameFault } from '../../host/name-form.ts';
import type { RoomScreen } from '../../host/room-screen.ts';
import { explain } from '../../online/api.ts';
import { settings } from '../../store/settings.ts';
import { button, linkButton } from '../../ui/button.ts';
import { field, soft } from '../../ui/controls.ts';
import { deadEnd } from '../../ui/dead-end.ts';
import { h, type Child } from '../../ui/dom.ts';
import { errorLine, form, submit } from '../../ui/form.ts';
import { reportMissingPart } from '../../ui/notices.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/online-room.json';
import { collectAllResults } from './history.ts';
import { codeStones } from './invitation.ts';
import { isMissing, isUnreachable, lookAtDoor, openRoom, takeSeat } from './requests.ts';
import { enterRoom } from './room.ts';
import './rooms.css';

/** By the id of a game that rooms can play, a loader of its screen. */
export type RoomScreens = Record<string, () => Promise<{ default: RoomScreen }>>;

const RETRY_MS = 2000;

const reasonOf = (error: unknown): string => explain(error, copy);

const page = (...content: Child[]): HTMLElement => h('div', { class: 'page room-door' }, content);
const waiting = (text: string): HTMLElement =>
  h('div', { class: 'dead-end', role: 'status' }, soft(text));

/** A link may end in a chat's full stop, and a typed code may have spaces. */
const tidy = (typed: string): string => typed.toUpperCase().replace(/[^A-Z\d]/g, '');

function codePage({ root, setHeading }: ScreenContext): void {
  const input = h('input', {
    class: 'code-field',
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
  });
  const error = errorLine();
  function go(): void {
    const code = tidy(input.value.split('/room/').at(-1)!);
    if (code.length === CODE_LENGTH) location.assign(href('room', code));
    else error.textContent = copy.badCode;
  }
  setHeading(copy.joinTitle);
  root.append(page(form(go, field(copy.code, input, copy.codeHelp), error, submit(copy.go))));
}

async function newRoom({ root, signal, reopen }: ScreenContext, game: string): Promise<void> {
  root.append(waiting(copy.opening));
  try {
    const code = await openRoom(game);
    if (!signal.aborted) location.replace(href('room', code));
  } catch (error) {
    root.replaceChildren(
      isMissing(error)
        ? deadEnd(copy.unknownGame)
        : deadEnd(reasonOf(error), button(copy.tryAgain, reopen)),
    );
  }
}

/** Keeps asking for as long as the server is out of reach, as it is while it restarts. */
async function awaitDoor({ root, signal }: ScreenContext, code: string): Promise<Door | undefined> {
  while (!signal.aborted) {
    try {
      return await lookAtDoor(code);
    } catch (error) {
      if (isUnreachable(error)) {
        if (root.textContent !== copy.unreachable) root.replaceChildren(waiting(copy.unreachable));
        await new Promise((done) => setTimeout(done, RETRY_MS));
        continue;
      }
      const text = isMissing(error) ? fill(copy.unknown, { code }) : reasonOf(error);
      root.replaceChildren(deadEnd(text, linkButton(copy.another, href('room'))));
      break;
    }
  }
  return undefined;
}

async function arrive(
  context: ScreenContext,
  screens: RoomScreens,
  wasInside = false,
): Promise<void> {
  const { root, signal, path } = context;
  const isHostScreen = path[1] === 'screen';
  root.replaceChildren(waiting(copy.connecting));
  const door = await awaitDoor(context, tidy(path[0]!));
  if (!door) return;
  const { code } = door;
  const { default: game } = await screens[door.game]!();
  if (signal.aborted) return;
  context.setBand(game.band);
  context.setHeading(game.title, fill(copy.roomCode, { code }));
  context.setActions();

  const shut = (text: string): void =>
    root.replaceChildren(deadEnd(text, linkButton(game.title, game.home)));
  const enter = (): Promise<void> =>
    enterRoom(context, {
      code,
      door,
      game,
      isHostScreen,
      onShutOut: () => void arrive(context, screens, true),
    });
  async function join(name: string): Promise<string | undefined> {
    const why = await takeSeat(code, name).then(
      () => undefined,
      (error) => nameFault(error) ?? reasonOf(error),
    );
    if (!why) await enter();
    return why;
  }

  if (!isHostScreen) void collectAllResults();
  if (door.state === 'ended') return shut(copy.ended);
  if (isHostScreen) return door.hasHostScreen ? enter() : shut(copy.noHostScreen);
  if (door.isSeated) return enter();
  if (door.state === 'full') return shut(wasInside ? copy.unseated : copy.full);
  const { name } = settings.get();
  const fault = wasInside ? copy.unseated : door.isOpener && name ? await join(name) : '';
  if (fault === undefined) return;
  root.replaceChildren(page(codeStones(code), nameForm(copy.join, join, fault)));
}

/** `#/room` asks for a code, `#/room/new/<game>` opens a room, and `#/room/<code>` is one. */
export function showRooms(context: ScreenContext, screens: RoomScreens): void {
  const [first, game = ''] = context.path;
  context.setHeading(copy.title);
  if (!first) codePage(context);
  else if (first === 'new') void newRoom(context, game);
  else void arrive(context, screens).catch(reportMissingPart);
}
