import { button, buttons } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { say } from '../../../ui/messages.ts';
import { qrCode } from '../../../ui/qr-code.ts';
import { shareButtons, siteAddress } from '../../../ui/share.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/online-circle.json';
import { PASSWORD_LENGTH, type LiveCircle } from '../rules/live.ts';
import { confirmLoss, openForm } from '../view/forms.ts';
import { address } from '../view/parts.ts';
import { passwordInput } from './door.ts';
import { ask } from './requests.ts';

function inviteLink(live: LiveCircle, invite: string | null): Child {
  const setOpen = (isOpen: boolean): Promise<boolean> => ask(live, 'PUT', '/invite', { isOpen });
  if (!invite)
    return [soft(copy.noInvite), buttons(button(copy.makeInvite, () => setOpen(true), 'primary'))];
  const link = siteAddress(address('invite', invite));
  const box: HTMLInputElement = h('input', {
    readonly: true,
    value: link,
    onfocus: () => box.select(),
  });
  const withdraw = async (): Promise<unknown> =>
    (await confirmLoss(copy.withdrawTitle, copy.withdrawText, copy.withdraw)) && setOpen(false);
  return [
    field(copy.inviteLink, box),
    buttons(
      shareButtons(() => link),
      button(copy.showQr, () => openSheet(copy.inviteLink, qrCode(link, copy.inviteQr))),
      button(copy.withdraw, withdraw, 'danger'),
    ),
  ];
}

function sharedPassword(live: LiveCircle, hasPassword: boolean): Child {
  const set = async (password: string | null): Promise<void> => {
    if (await ask(live, 'PUT', '/password', { password }))
      say(password ? copy.passwordSet : copy.passwordOff);
  };
  const choose = (): void => {
    const input = passwordInput();
    const save = (): string | undefined =>
      input.value.trim().length < PASSWORD_LENGTH.least
        ? fill(copy.shortPassword, PASSWORD_LENGTH)
        : void set(input.value);
    openForm(copy.sharedPassword, save, field(copy.password, input, copy.newPasswordHelp));
  };
  const values = { code: live.circle.id, button: copy.joinByPassword };
  return [
    h('h3', {}, copy.sharedPassword),
    soft(hasPassword ? fill(copy.passwordIsOn, values) : copy.passwordIsOff),
    buttons(
      button(hasPassword ? copy.changePassword : copy.setPassword, choose, 'small'),
      hasPassword && button(copy.endPassword, () => set(null), 'small danger'),
    ),
  ];
}

export const inviteCard = (live: LiveCircle): Child =>
  live.door &&
  card(
    copy.invite,
    inviteLink(live, live.door.invite),
    sharedPassword(live, live.door.hasPassword),
  );
