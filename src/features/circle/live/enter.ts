import { ensureNamed, turnOnSync } from '../../../online/account.ts';
import { api } from '../../../online/api.ts';
import { signedIn } from '../../../online/signed-in.ts';
import { settings } from '../../../store/settings.ts';
import { field } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { errorLine, form, select } from '../../../ui/form.ts';
import addCopy from '../copy/circle-add.json';
import copy from '../copy/online-circle.json';
import { chosenCircle } from '../group.ts';
import { tidyName } from '../rules/chat/names.ts';
import { nameInput } from '../view/forms.ts';
import { fetchCircle, reasonFor } from './requests.ts';

export async function chooseLive(id: string): Promise<void> {
  await fetchCircle(id);
  chosenCircle.save(id);
}

/** A form that says why the server refused it, and keeps what was typed. */
export function askingForm(
  send: () => Promise<string | undefined>,
  fields: Child,
  actions: Child,
): HTMLElement {
  const error = errorLine();
  async function act(): Promise<void> {
    error.textContent = '';
    error.textContent = (await send().catch(reasonFor)) ?? '';
  }
  return form(act, fields, error, actions);
}

interface Entrance {
  /** The names in the circle's history that can be claimed. */
  names: string[];
  suggested?: string | null;
  /** The route that lets them in, and its body but for their name. */
  request(): [path: string, body: object];
  fields: Child;
  actions: Child;
  done(): Promise<void>;
}

/** Asks who the player is, makes them a guest with sync if need be, and opens the circle. */
export function entranceForm({
  names,
  suggested,
  request,
  fields,
  actions,
  done,
}: Entrance): Child {
  const usual = suggested || signedIn.peek()?.name || settings.get().name;
  const known = select(
    [['', copy.newHere], ...names.map((name): [string, string] => [name, name])],
    usual,
  );
  const typed = nameInput(names.includes(usual) ? '' : usual, { autocomplete: 'nickname' });
  const naming = h('div', { hidden: known.value !== '' }, field(copy.yourName, typed));
  known.onchange = () => (naming.hidden = known.value !== '');

  async function enter(): Promise<string | undefined> {
    const name = known.value || tidyName(typed.value);
    if (!name) return copy.needsName;
    await ensureNamed(signedIn.peek()?.name || name);
    if (!(await turnOnSync())) return undefined;
    const [path, body] = request();
    await chooseLive((await api<{ id: string }>('POST', path, { ...body, name })).id);
    await done();
  }
  const claiming = names.length > 0 && field(addCopy.whichIsYou, known);
  return askingForm(enter, [claiming, naming, fields], actions);
}
