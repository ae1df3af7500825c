import { NAME_LIMIT } from '../core/names.ts';
import { ApiError } from '../online/api.ts';
import errors from '../online/copy/online-errors.json';
import { settings } from '../store/settings.ts';
import { field } from '../ui/controls.ts';
import { h } from '../ui/dom.ts';
import { errorLine, form, submit } from '../ui/form.ts';
import copy from './copy/online-seat.json';

/** Why a request failed, if it was for the name that it gave. */
export function nameFault(error: unknown): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  if (error.code === 'nameTaken') return copy.nameTaken;
  return error.details.field === 'name' ? errors.badName : undefined;
}

/** Asks for the name that other players will see. `use` gives why it will not do, if it will not. */
export function nameForm(
  action: string,
  use: (name: string) => Promise<string | undefined>,
  fault = '',
): HTMLElement {
  const input = h('input', {
    value: settings.get().name,
    maxlength: NAME_LIMIT,
    autocomplete: 'nickname',
  });
  const error = errorLine();
  error.textContent = fault;
  async function onSubmit(): Promise<void> {
    const name = input.value.trim();
    error.textContent = '';
    const why = name ? await use(name) : copy.noName;
    error.textContent = why ?? '';
    if (why) input.focus();
    else settings.change({ name });
  }
  return form(onSubmit, field(copy.yourName, input, copy.nameHelp), error, submit(action));
}
