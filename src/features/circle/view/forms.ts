import { addDays, type Day } from '../../../core/calendar.ts';
import { today } from '../../../ui/clock.ts';
import { h, type Child, type Props } from '../../../ui/dom.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { askFirst, openSheet, type Sheet } from '../../../ui/sheet.ts';
import copy from '../copy/circle-players.json';
import { UNNAMED } from '../group.ts';
import { NAME_LIMIT, tidyName } from '../rules/chat/names.ts';
import type { Player } from '../rules/ledger.ts';

/** Does what a form is for, or gives what is wrong with it. */
type Save = () => string | undefined;

export function checkedForm(save: Save, fields: Child, actions: Child): HTMLFormElement {
  const error = errorLine();
  return form(() => (error.textContent = save() ?? ''), fields, error, actions);
}

/** A form in a sheet, which closes once it is saved. */
export function openForm(
  title: string,
  save: Save,
  fields: Child,
  actions: Child = submit(copy.save),
): Sheet {
  const sheet = openSheet(
    title,
    checkedForm(() => save() ?? void sheet.close(), fields, actions),
  );
  return sheet;
}

export const confirmLoss = (title: string, text: string, action: string): Promise<boolean> =>
  askFirst({ title, text, action, dangerous: true });

/** Says what saving would do, as the form is filled in. */
export const warningLine = (): HTMLElement => h('p', { class: 'circle-warning', role: 'status' });

export const fieldPair = (...fields: Child[]): HTMLElement =>
  h('div', { class: 'field-pair' }, fields);

export const nameInput = (value?: string, props: Props = {}): HTMLInputElement =>
  h('input', { value, maxlength: NAME_LIMIT, autocomplete: 'off', ...props });

/** Somewhere east of here it is tomorrow already. */
export const dayInput = (value?: Day): HTMLInputElement =>
  h('input', { type: 'date', value, max: addDays(today(), 1) });

let lastList = 0;

export interface NameInputs {
  /** The suggestions, which must be in the page. */
  list: HTMLElement;
  input(value?: string): HTMLInputElement;
  /** The name to file a result under: a known player's own, whatever case it was typed in. */
  read(input: HTMLInputElement): string | null;
}

/** Inputs that suggest the circle's players and take a new name too. */
export function nameInputs(players: readonly Player[]): NameInputs {
  const id = `circle-names-${++lastList}`;
  const named = players.filter(({ name }) => name !== UNNAMED);
  return {
    list: h(
      'datalist',
      { id },
      named.slice(0, 200).map(({ name }) => h('option', { value: name })),
    ),
    input: (value) => nameInput(value, { list: id }),
    read({ value }) {
      const typed = tidyName(value);
      const known =
        named.find(({ name }) => name === typed) ??
        named.find(({ name }) => name.toLowerCase() === typed?.toLowerCase());
      return known?.chatNames[0] ?? typed;
    },
  };
}
