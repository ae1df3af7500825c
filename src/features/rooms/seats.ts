import type { Lobby, Picture, Seat } from '../../core/room-protocol.ts';
import { iconButton } from '../../ui/button.ts';
import { tag } from '../../ui/controls.ts';
import { h, setChildren } from '../../ui/dom.ts';
import { CLOSE } from '../../ui/icons.ts';
import { askFirst } from '../../ui/sheet.ts';
import { fill, upper } from '../../ui/text.ts';
import copy from './copy/online-room.json';
import { isCaptain, nameOf, type Visit } from './visit.ts';

/** The seats, kept up to date. Only the page's own list has the `data-player` hooks. */
export function seatList(visit: Visit, hasHooks: boolean, signal: AbortSignal): HTMLElement {
  const list = h('ul', { class: 'rows room-seats', 'aria-label': copy.players });
  let shown: Lobby | undefined;

  async function remove({ id, name }: Seat): Promise<void> {
    const [title, text] = [copy.remove, copy.removeText].map((line) => fill(line, { name }));
    if (
      await askFirst({
        title: `${title}?`,
        text: text!,
        action: copy.removeAction,
        dangerous: true,
      })
    )
      void visit.send({ kind: 'remove', seat: id });
  }

  function row(seat: Seat, picture: Picture): HTMLElement {
    const { id, name, present } = seat;
    const { me, lobby, isOver } = picture;
    const mayRemove = isCaptain(picture) && id !== me && (isOver || !lobby.playing.includes(id));
    return h(
      'li',
      { 'data-player': hasHooks && id, 'data-away': !present },
      h('i', { class: 'stone', 'aria-hidden': 'true', 'data-initial': upper([...name][0] ?? '') }),
      h('bdi', {}, name),
      id === me && tag(copy.you),
      id === lobby.captain && !lobby.paired && tag(copy.captain),
      !present && tag(copy.away),
      mayRemove && iconButton(fill(copy.remove, { name }), CLOSE, () => remove(seat)),
    );
  }

  visit.follow(() => {
    const picture = visit.picture();
    const { lobby } = picture;
    if (lobby.seats === shown?.seats && lobby.captain === shown.captain) return;
    shown = lobby;
    const hasSpace = !lobby.paired && lobby.seats.length < lobby.most;
    setChildren(
      list,
      lobby.seats.map((seat) => row(seat, picture)),
      hasSpace && h('li', { class: 'free' }, h('i', { class: 'stone' }), copy.freeSeat),
    );
  }, signal);
  return list;
}

/** Who has come, who has gone and who has become captain, in words. */
export function seatNews(before: Picture, after: Picture): string {
  const missingFrom = (one: Picture, other: Picture, text: string): string[] =>
    other.lobby.seats.flatMap(({ id, name }) => (nameOf(one, id) ? [] : fill(text, { name })));
  const { captain, paired } = after.lobby;
  const handOver = captain === after.me ? copy.youAreCaptain : copy.newCaptain;
  return [
    ...missingFrom(before, after, copy.joined),
    ...missingFrom(after, before, copy.left),
    ...(captain !== before.lobby.captain && captain && !paired
      ? [fill(handOver, { name: nameOf(after, captain) })]
      : []),
  ].join(' ');
}
