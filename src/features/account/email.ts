import { MAIL_CODE_MINUTES } from '../../core/online.ts';
import { finishLeaving } from '../../online/account.ts';
import { api } from '../../online/api.ts';
import { button, buttons } from '../../ui/button.ts';
import { field } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { errorLine, form, submit } from '../../ui/form.ts';
import { fill } from '../../ui/text.ts';
import { attempting, signIn, type Redraw } from './actions.ts';
import copy from './copy/online-account.json';

/** Asks for an address and then for its code, to sign in or to add the address. */
export function emailForm(redraw: Redraw): HTMLElement {
  const address = h('input', { type: 'email', autocomplete: 'email', maxlength: 254 });
  const error = errorLine();

  function askForCode(email: string): void {
    const box = h('input', { inputmode: 'numeric', autocomplete: 'one-time-code', maxlength: 12 });
    const wrong = errorLine();
    const confirm = (): Promise<void> =>
      signIn('/account/email', { email, code: box.value }, redraw, copy.emailAdded);
    function startAgain(): void {
      second.replaceWith(first);
      address.focus();
    }
    const second = form(
      attempting(confirm, wrong),
      field(copy.mailedCode, box, fill(copy.mailedHelp, { email, minutes: MAIL_CODE_MINUTES })),
      wrong,
      buttons(submit(copy.confirm), button(copy.sendAgain, startAgain)),
    );
    first.replaceWith(second);
    box.focus();
  }

  async function send(): Promise<void> {
    const email = address.value.trim();
    await finishLeaving();
    await api('POST', '/account/email/code', { email });
    askForCode(email);
  }

  const first = form(
    attempting(send, error),
    field(copy.email, address),
    error,
    h('button', { class: 'button' }, copy.sendCode),
  );
  return first;
}
