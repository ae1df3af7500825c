import { href } from '../../core/address.ts';
import { button, buttons } from '../../ui/button.ts';
import { soft } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { COPY, icon, SHARE } from '../../ui/icons.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { copyText, shareText } from '../../ui/share.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/online-room.json';

/** A room is on this server, wherever the brand says that its site lives. */
const addressOf = (...parts: string[]): string =>
  location.origin + location.pathname + href('room', ...parts);

/** The code as a row of stones. */
export const codeStones = (code: string): HTMLElement =>
  h(
    'p',
    {
      class: 'room-code',
      'data-room-code': code,
      role: 'img',
      'aria-label': `${copy.code}: ${[...code].join(' ')}`,
      translate: 'no',
    },
    [...code].map((letter) => h('span', { class: 'stone' }, letter)),
  );

/** The three ways into a room. A television has no use for buttons. */
export function invitation(code: string, title: string, isHostScreen: boolean): HTMLElement {
  const link = addressOf(code);
  const text = fill(copy.invitation, { title, link });
  const address = addressOf().replace(/^https?:\/\//, '');
  return h(
    'section',
    { class: 'card room-invitation' },
    codeStones(code),
    qrCode(link, copy.qrLabel),
    h(
      'div',
      { class: 'stack' },
      soft(isHostScreen ? fill(copy.inviteScreen, { address }) : copy.invite),
      !isHostScreen &&
        buttons(
          button([icon(SHARE), copy.shareLink], () => shareText(text), 'small'),
          button([icon(COPY), copy.copyLink], () => copyText(link), 'small'),
        ),
    ),
  );
}
