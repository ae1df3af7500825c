import type { Picture } from '../../core/room-protocol.ts';
import { button, buttons } from '../../ui/button.ts';
import { h } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import { askFirst, openSheet } from '../../ui/sheet.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/online-room.json';
import { invitation } from './invitation.ts';
import { seatList } from './seats.ts';
import { isCaptain, nameOf, rivalOf, shortfall, type Visit } from './visit.ts';

function afterRound(picture: Picture): string {
  const { me, lobby } = picture;
  if (lobby.paired && !rivalOf(picture)) return copy.rivalLeft;
  if (shortfall(picture) > 0 && !lobby.paired) return plural(copy.needMore, shortfall(picture));
  if (me && lobby.again.includes(me) && !isCaptain(picture)) {
    const name = lobby.paired ? rivalOf(picture)! : nameOf(picture, lobby.captain);
    return fill(lobby.paired ? copy.waitForOthers : copy.waitForCaptain, { name });
  }
  const names = lobby.again.filter((id) => id !== me).map((id) => nameOf(picture, id));
  return names.length > 0
    ? plural(copy.asked, names.length, { names: new Intl.ListFormat('en').format(names) })
    : '';
}

/** Under a result: the captain starts another round, and anyone else asks for one. */
export function waysOn(visit: Visit, signal: AbortSignal): HTMLElement {
  const { me, lobby } = visit.picture();
  const status = h('p', { class: 'room-status', role: 'status' });
  const again = button(
    lobby.most === 2 ? copy.rematch : copy.playAgain,
    () => visit.send({ kind: isCaptain(visit.picture()) ? 'start' : 'again' }),
    'primary',
  );
  const toLobby = button(copy.toLobby, () => visit.send({ kind: 'end' }));
  visit.follow(() => {
    const picture = visit.picture();
    if (!picture.isOver) return;
    if (status.textContent !== afterRound(picture)) status.textContent = afterRound(picture);
    toLobby.hidden = !isCaptain(picture);
    again.disabled = isCaptain(picture)
      ? shortfall(picture) > 0
      : picture.lobby.again.includes(me!) || !rivalOf(picture);
  }, signal);
  return h(
    'div',
    { class: 'room-ways-on' },
    me !== null && buttons(again, toLobby, button(copy.leave, visit.leave)),
    status,
  );
}

/** The seats and the captain's powers, during a round. */
export function openRoomSheet(visit: Visit): void {
  const picture = visit.picture();
  const stop = new AbortController();
  const command = (kind: 'start' | 'end', title: string, action: string): HTMLElement =>
    button(action, async () => {
      sheet.close();
      if (
        visit.picture().isOver ||
        (await askFirst({ title, text: copy.endText, action, dangerous: true }))
      )
        void visit.send({ kind });
    });
  const powers = [
    command('start', copy.restartTitle, copy.restart),
    command('end', copy.endTitle, copy.end),
  ];
  const leave = (): Promise<void> => {
    sheet.close();
    return visit.leave();
  };
  visit.follow(
    () => powers.forEach((power) => (power.hidden = !isCaptain(visit.picture()))),
    stop.signal,
  );
  const sheet = openSheet(
    copy.title,
    seatList(visit, false, stop.signal),
    buttons(powers, button(copy.leave, leave, 'danger')),
    !picture.lobby.paired && invitation(visit.code, visit.game.title, false),
  );
  void sheet.closed.then(() => stop.abort());
}
