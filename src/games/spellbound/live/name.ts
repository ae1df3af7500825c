import { nameFault, nameForm } from '../../../host/name-form.ts';
import { ensureAccount } from '../../../online/account.ts';
import { explain } from '../../../online/api.ts';
import { settings } from '../../../store/settings.ts';
import { openSheet } from '../../../ui/sheet.ts';
import copy from './copy/online-spellbound.json';

/**
 * Makes a request under the player's name, which is asked for if there is none or it will not do.
 * Resolves to why the request failed, if it did for another reason.
 */
export async function withName(
  request: (name: string) => Promise<unknown>,
): Promise<string | undefined> {
  let failure: string | undefined;
  async function use(name: string): Promise<string | undefined> {
    try {
      await ensureAccount();
      await request(name);
    } catch (error) {
      if (nameFault(error)) return nameFault(error);
      failure = explain(error, copy);
    }
    return undefined;
  }
  const { name } = settings.get();
  const fault = name ? await use(name) : '';
  if (fault === undefined) return failure;
  async function useTyped(typed: string): Promise<string | undefined> {
    const why = await use(typed);
    if (!why) sheet.close();
    return why;
  }
  const sheet = openSheet(copy.whoAreYou, nameForm(copy.continue, useTyped, fault));
  sheet.el.querySelector('input')!.focus();
  await sheet.closed;
  return failure;
}
