import { sameJson } from '../../../core/json.ts';
import { ensureAccount, finishLeaving } from '../../../online/account.ts';
import { api, ApiError, explain } from '../../../online/api.ts';
import { soft, toggle } from '../../../ui/controls.ts';
import { warn } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { askFirst } from '../../../ui/sheet.ts';
import {
  joinResults,
  packResultKind,
  type MadePack,
  type PackResult,
} from '../packs/rules/pack.ts';
import { packResults, packs } from '../packs/saved.ts';
import copy from './copy/online-secrets.json';
import { keepAsking } from './keep-asking.ts';

/** What a pack's maker gains on a site with a server. */
export interface PackInbox {
  toggle: HTMLElement;
  /** Says when the results cannot be fetched. */
  status: HTMLElement;
  /** In place of the table while it is empty. */
  noResults?: string;
  /** Takes the last results and has the server forget them. False, with a warning, if it cannot. */
  close(): Promise<boolean>;
}

const { notCollector } = copy;
const REFUSALS = { full: copy.tooManyPacks, notFound: notCollector, signedOut: notCollector };

/** Joins them into the results that the pack has, as if each had come by a link. */
async function fetchResults(code: string): Promise<void> {
  await finishLeaving();
  const { results } = await api<{ results: PackResult[] }>('GET', `/inboxes/${code}`);
  for (const result of results) {
    const id = packResultKind.idOf!(result);
    const held = await packResults.read(id);
    const joined = joinResults(held ?? result, result);
    if (!sameJson(held, joined)) await packResults.save(id, joined);
  }
}

export function packInbox({ signal, reopen }: ScreenContext, made: MadePack): PackInbox {
  const { inbox, ...pack } = made;
  const status = soft();

  async function close(): Promise<boolean> {
    try {
      if (inbox) await fetchResults(inbox).then(() => api('DELETE', `/inboxes/${inbox}`));
      return true;
    } catch (error) {
      // One that is out of this account's reach cannot be closed from here, however long we wait.
      if (['notFound', 'signedOut'].includes((error as ApiError).code)) return true;
      warn(explain(error));
      return false;
    }
  }

  async function start(): Promise<boolean> {
    await ensureAccount();
    const { code } = await api<{ code: string }>('POST', '/inboxes', { pack: pack.id });
    await packs.save(pack.id, { ...pack, inbox: code });
    return true;
  }

  async function stop(): Promise<boolean> {
    const question = { title: copy.stop, text: copy.stopText, action: copy.stop };
    if (!(await askFirst(question)) || !(await close())) return false;
    await packs.save(pack.id, pack);
    return true;
  }

  async function change(): Promise<void> {
    box.disabled = true;
    const isDone = await (inbox ? stop() : start()).catch((error) =>
      warn(explain(error, REFUSALS)),
    );
    if (isDone && !signal.aborted) return reopen();
    Object.assign(box, { disabled: false, checked: !!inbox }).focus();
  }

  async function refresh(): Promise<void> {
    const fault = await fetchResults(inbox!).catch((error) => explain(error, REFUSALS));
    Object.assign(status, { textContent: fault, hidden: !fault });
  }

  const el = toggle(copy.collect, !!inbox, change, copy.collectHelp);
  const box = el.querySelector('input')!;
  status.hidden = true;
  if (inbox) {
    void refresh();
    keepAsking(refresh, signal);
  }
  return { toggle: el, status, close, noResults: inbox && copy.noResults };
}
