import { href } from '../../core/address.ts';
import { LINK_CODE_MINUTES, type AccountDetails, type AccountPage } from '../../core/online.ts';
import { api } from '../../online/api.ts';
import { button } from '../../ui/button.ts';
import { every } from '../../ui/clock.ts';
import { field, soft } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { errorLine, form, submit } from '../../ui/form.ts';
import { announce, say } from '../../ui/messages.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { siteAddress } from '../../ui/share.ts';
import { fill } from '../../ui/text.ts';
import { attempting, signIn, type Redraw } from './actions.ts';
import copy from './copy/online-account.json';

const LOOK_EVERY_MS = 3000;

/** Shows a code until it is used or expires. */
export function linkOffer(
  account: AccountDetails,
  redraw: Redraw,
  signal: AbortSignal,
): HTMLElement {
  const place = h('div', { class: 'stack link-offer' });
  const known = new Set(account.sessions.map(({ id }) => id));
  let expiresAt: number | undefined;

  async function show(): Promise<void> {
    const { code } = await api<{ code: string }>('POST', '/account/link-code');
    expiresAt = Date.now() + LINK_CODE_MINUTES * 60_000;
    place.replaceChildren(
      h('p', { 'data-link-code': code, translate: 'no' }, `${code.slice(0, 4)}-${code.slice(4)}`),
      qrCode(siteAddress(href('account', 'link', code)), copy.linkQr),
      soft(fill(copy.linkHelp, { minutes: LINK_CODE_MINUTES })),
    );
    announce([...code].join(' '));
  }

  async function look(): Promise<void> {
    if (expiresAt === undefined) return;
    if (Date.now() > expiresAt) {
      expiresAt = undefined;
      return place.replaceChildren(soft(copy.linkExpired));
    }
    const page = await api<AccountPage>('GET', '/account').catch(() => undefined);
    if (signal.aborted || !page?.account?.sessions.some(({ id }) => !known.has(id))) return;
    say(copy.linked);
    await redraw();
  }

  every(LOOK_EVERY_MS, look, signal);
  return h('div', { class: 'stack' }, button(copy.linkAnother, attempting(show), 'primary'), place);
}

/** A scanned code is only filled in, since following a link is not consent to merge. */
export function codeForm(scanned: string, redraw: Redraw): HTMLElement {
  const box = h('input', {
    value: scanned,
    maxlength: 20,
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
  });
  const error = errorLine();
  async function link(): Promise<void> {
    if (box.value.trim() === '') error.textContent = copy.noCode;
    else await signIn('/account/link', { code: box.value }, redraw);
  }
  return form(
    attempting(link, error),
    field(copy.code, box, copy.codeHelp),
    error,
    submit(copy.link),
  );
}
