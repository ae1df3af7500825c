import { href } from '../../core/address.ts';
import type { Picture } from '../../core/room-protocol.ts';
import { button, buttons } from '../../ui/button.ts';
import { h, setChildren } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/online-room.json';
import { invitation } from './invitation.ts';
import { seatList } from './seats.ts';
import { isCaptain, nameOf, rivalOf, shortfall, type Visit } from './visit.ts';

function whatNext(picture: Picture): string {
  const { lobby, isOver } = picture;
  if (lobby.paired) {
    const name = rivalOf(picture);
    return name ? fill(copy.waitForRival, { name }) : copy.rivalLeft;
  }
  if (lobby.playing.length > 0 && !isOver) return copy.nextRound;
  if (shortfall(picture) > 0) return plural(copy.needMore, shortfall(picture));
  const name = nameOf(picture, lobby.captain);
  return isCaptain(picture) ? '' : fill(copy.waitForCaptain, { name });
}

/** The room between rounds, and for someone who is waiting for the next. */
export function lobbyPage(visit: Visit, signal: AbortSignal): HTMLElement {
  const { code, game } = visit;
  const { me, lobby } = visit.picture();
  const [count, about] = [h('span', { class: 'soft' }), h('p')];
  const status = h('p', { class: 'room-status', role: 'status' });
  const chooser = h('div', { hidden: true });
  const start = button(copy.start, () => visit.send({ kind: 'start' }), 'primary');

  async function choose(options: unknown): Promise<void> {
    if (await visit.send({ kind: 'options', options })) offerOptions();
  }
  const offerOptions = (): void =>
    setChildren(chooser, game.chooser?.(visit.picture().lobby.options, choose));

  visit.follow(() => {
    const picture = visit.picture();
    const { seats, most, options, playing } = picture.lobby;
    const mayChoose = isCaptain(picture) && playing.length === 0 && !!game.chooser;
    if (mayChoose && chooser.hidden) offerOptions();
    chooser.hidden = !mayChoose;
    count.textContent = fill(copy.seatsTaken, { n: seats.length, most });
    about.textContent = game.describe(options);
    if (status.textContent !== whatNext(picture)) status.textContent = whatNext(picture);
    start.hidden = !isCaptain(picture) || (playing.length > 0 && !picture.isOver);
    start.disabled = shortfall(picture) > 0;
  }, signal);

  const hostScreen = h(
    'a',
    { href: href('room', code, 'screen'), target: '_blank' },
    copy.hostScreen,
  );
  return h(
    'div',
    { class: `page room-lobby${me === null ? ' room-television' : ''}` },
    !lobby.paired && invitation(code, game.title, me === null),
    h(
      'section',
      { class: 'card' },
      h('div', { class: 'spread' }, h('h2', {}, copy.players), count),
      seatList(visit, true, signal),
    ),
    h(
      'div',
      { class: 'stack room-about' },
      chooser,
      about,
      me !== null && visit.hasHostScreen && h('p', {}, hostScreen),
    ),
    h(
      'div',
      { class: 'room-actions' },
      status,
      me !== null && buttons(start, button(copy.leave, visit.leave)),
    ),
  );
}
