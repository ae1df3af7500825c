import { localDay } from '../../core/calendar.ts';
import type { AccountDetails, AccountPage } from '../../core/online.ts';
import { api } from '../../online/api.ts';
import { button } from '../../ui/button.ts';
import { card } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { formatDay } from '../../ui/format.ts';
import { askFirst } from '../../ui/sheet.ts';
import { listRow } from '../../ui/table.ts';
import { fill } from '../../ui/text.ts';
import { attempting, type Redraw } from './actions.ts';
import copy from './copy/online-account.json';
import { emailForm } from './email.ts';
import { addPasskeyButton } from './passkeys.ts';

export const withDay = (text: string, moment: string): string =>
  fill(text, { day: formatDay(localDay(new Date(moment))) });

export const providerButton = (label: string, provider: string): HTMLElement =>
  button(
    fill(label, { provider }),
    attempting(async () =>
      location.assign((await api<{ url: string }>('POST', '/account/provider')).url),
    ),
  );

function passkeyRow(
  { id, since }: AccountDetails['passkeys'][number],
  redraw: Redraw,
): HTMLElement {
  async function remove(): Promise<void> {
    const question = {
      title: copy.removePasskey,
      text: copy.removePasskeyText,
      action: copy.remove,
    };
    if (!(await askFirst({ ...question, dangerous: true }))) return;
    await api('DELETE', `/account/passkeys/${id}`);
    await redraw();
  }
  return listRow(
    copy.passkey,
    withDay(copy.added, since),
    button(copy.remove, attempting(remove), 'small'),
  );
}

export function recoveryCard(
  { isRecoverable, email, passkeys, hasProvider }: AccountDetails,
  { provider, passkeyHost }: AccountPage,
  redraw: Redraw,
): HTMLElement {
  const rows = [
    email && listRow(copy.email, email),
    hasProvider && provider && listRow(provider, ''),
    passkeys.map((passkey) => passkeyRow(passkey, redraw)),
  ];
  return card(
    copy.recovery,
    h('p', {}, isRecoverable ? copy.recoverableHelp : copy.guestHelp),
    isRecoverable && h('ul', { class: 'rows' }, rows),
    addPasskeyButton(passkeyHost, redraw),
    provider && !hasProvider && providerButton(copy.addProvider, provider),
    email
      ? h('details', {}, h('summary', {}, copy.changeEmail), emailForm(redraw))
      : emailForm(redraw),
  );
}
