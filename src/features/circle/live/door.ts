import { api, ApiError } from '../../../online/api.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { submit } from '../../../ui/form.ts';
import { plural } from '../../../ui/format.ts';
import addCopy from '../copy/circle-add.json';
import copy from '../copy/online-circle.json';
import { chosenCircle, type Controls } from '../group.ts';
import { PASSWORD_LENGTH, type Doorstep } from '../rules/live.ts';
import { address } from '../view/parts.ts';
import { readCopies } from './copies.ts';
import { askingForm, chooseLive, entranceForm } from './enter.ts';
import { fetchCircles, reasonFor } from './requests.ts';

type Key = { invite: string } | { id: string; password: string };

const cancel = (): HTMLElement => linkButton(addCopy.cancel, address());

/** Shows in `el` the circle that a key opens, or goes straight in for a member. */
async function knock(el: HTMLElement, { show }: Controls, key: Key): Promise<undefined> {
  const step = await api<Doorstep>('POST', '/circles/doorstep', { key });
  if (step.isMember) return void (await chooseLive(step.id).then(() => show()));
  const entrance = entranceForm({
    names: step.unclaimed,
    request: () => ['/circles/join', { key }],
    fields: soft(copy.joinHelp),
    actions: buttons(submit(copy.join), cancel()),
    done: () => show(),
  });
  setChildren(el, card(step.name, h('p', {}, plural(copy.invited, step.members)), entrance));
  const heading = el.querySelector('h2')!;
  heading.tabIndex = -1;
  heading.focus();
}

export function inviteView(controls: Controls, code: string): Child {
  const el = h('div', { class: 'circle-flow' }, soft(copy.opening));
  // A link at the end of a sentence often takes the punctuation with it.
  const invite = /^\w{0,60}/.exec(code)![0];
  const open = (): Promise<void> =>
    knock(el, controls, { invite }).catch((error) => {
      const isFinal = error instanceof ApiError && error.code === 'badInvite';
      setChildren(el, deadEnd(reasonFor(error), !isFinal && button(copy.tryAgain, open)));
    });
  void open();
  return el;
}

export const passwordInput = (): HTMLInputElement =>
  h('input', {
    maxlength: PASSWORD_LENGTH.most,
    autocomplete: 'off',
    autocapitalize: 'none',
    spellcheck: 'false',
  });

/** A live circle's own address: a member goes in, and anyone else is asked for its password. */
export function passwordView(controls: Controls, given: string): Child {
  const el = h('div', { class: 'circle-flow' }, soft(copy.opening));
  const id = h('input', {
    value: given,
    maxlength: 20,
    autocomplete: 'off',
    autocapitalize: 'characters',
  });
  const password = passwordInput();
  const isMine = async (): Promise<boolean> =>
    (await readCopies()).some(({ circle }) => circle.id === given);

  async function open(): Promise<void> {
    if (given && !(await isMine())) await fetchCircles().catch(reasonFor);
    if (await isMine()) {
      chosenCircle.save(given);
      return controls.show();
    }
    const asking = askingForm(
      () => knock(el, controls, { id: id.value, password: password.value }),
      [field(copy.circleCode, id), field(copy.password, password, copy.passwordHelp)],
      buttons(submit(copy.next), cancel()),
    );
    setChildren(el, card(copy.joinByPassword, asking));
  }
  void open();
  return el;
}
