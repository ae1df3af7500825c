import { button, buttons } from '../../../ui/button.ts';
import { choice, soft, toggle } from '../../../ui/controls.ts';
import type { Child } from '../../../ui/dom.ts';
import { askFirst, openSheet } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import { preferences, type Preferences } from '../preferences.ts';
import { follow, type Live } from './live.ts';
import { metaList } from './metas.ts';
import { createWheel } from './wheel.ts';

/** A sheet whose content follows the game for as long as it is open. */
function openLive(title: string, content: (signal: AbortSignal, close: () => void) => Child): void {
  const open = new AbortController();
  const sheet = openSheet(
    title,
    content(open.signal, () => sheet.close()),
  );
  void sheet.closed.then(() => open.abort());
}

export const showMetas = (live: Live): void =>
  openLive(copy.metas, (signal, close) => metaList(live, signal, close));

export const showRing = (live: Live): void =>
  openLive(copy.theRing, (signal) => {
    const wheel = createWheel(live.view);
    follow(live, signal, wheel.show);
    const name = live.view.seats[live.view.captain]?.name;
    return [wheel.el, name && soft(fill(copy.captainIs, { name }))];
  });

/** `more` is any further way out of the game. */
export function showOptions(live: Live, more?: Child): void {
  const { size, skips } = preferences.peek();
  const change = (part: Partial<Preferences>): void =>
    preferences.save({ ...preferences.peek(), ...part });
  async function giveUp(): Promise<void> {
    sheet.close();
    const question = { title: copy.giveUpTitle, text: copy.giveUpText, action: copy.giveUp };
    if (await askFirst({ ...question, dangerous: true })) void live.send({ do: 'giveUp' });
  }
  const sizes = { normal: copy.normal, cosy: copy.cosy, compact: copy.compact };
  const sheet = openSheet(
    copy.options,
    choice(copy.size, sizes, size, (chosen) => change({ size: chosen })),
    toggle(copy.skips, skips, (chosen) => change({ skips: chosen })),
    buttons(more, live.view.captain === live.view.seat && button(copy.giveUp, giveUp, 'danger')),
  );
}
