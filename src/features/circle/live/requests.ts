import { api, ApiError, explain } from '../../../online/api.ts';
import { signedIn } from '../../../online/signed-in.ts';
import { warn } from '../../../ui/messages.ts';
import { notify } from '../../../ui/notices.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/online-circle.json';
import { keepsScore, type Saved } from '../group.ts';
import type { Circle } from '../rules/circle.ts';
import { changeBetween, type LiveCircle } from '../rules/live.ts';
import { copies, readCopies } from './copies.ts';

let lastFetch: Promise<unknown> = Promise.resolve();

/** One at a time, so that an older answer never replaces a newer one. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = lastFetch.then(work);
  lastFetch = done.catch(() => {});
  return done;
}

async function update(id: string): Promise<void> {
  const known = (await copies.read(id))?.stamp ?? '';
  const answer = await api<LiveCircle>('GET', `/circles/${id}?known=${known}`);
  if (answer.stamp !== known) await copies.save(id, answer);
}

export const fetchCircle = (id: string): Promise<void> => inTurn(() => update(id));

/** Brings every copy up to date, and drops those of circles that the account is not in. */
export const fetchCircles = (): Promise<void> =>
  inTurn(async () => {
    const account = await signedIn.read();
    const ids = account ? (await api<{ ids: string[] }>('GET', '/circles')).ids : [];
    for (const { circle, viewer } of await copies.list()) {
      if (ids.includes(circle.id)) continue;
      await copies.remove(circle.id);
      if (viewer === account?.id) notify(fill(copy.noLongerIn, { name: circle.settings.name }));
    }
    for (const id of ids) await update(id);
  });

export const reasonFor = (error: unknown): string => explain(error, copy);

type Method = Parameters<typeof api>[0];

/** Asks for a change and fetches the outcome. False, with the reason shown, if it was not made. */
export async function ask(
  { circle: { id } }: LiveCircle,
  method: Method,
  path: string,
  body?: unknown,
): Promise<boolean> {
  try {
    await api(method, `/circles/${id}${path}`, body);
  } catch (error) {
    warn(reasonFor(error));
    return false;
  }
  // The change stands even if this fails, and the next poll will bring it.
  await fetchCircle(id).catch(async (error) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === 'notFound') await copies.remove(id);
  });
  return true;
}

/** Makes one of Circle's own changes on the server. */
export async function saveLive(
  shown: LiveCircle,
  change: (stored: Circle) => Circle,
): Promise<Saved | undefined> {
  const live = (await readCopies()).find(({ circle }) => circle.id === shown.circle.id) ?? shown;
  const [before, changed] = [live.circle, change(live.circle)];
  const isSaved = await (changed.me === before.me
    ? ask(live, 'POST', '/changes', changeBetween(before, changed))
    : ask(live, 'PUT', '/name', { name: changed.me }));
  return isSaved ? { before, changed, canUndo: keepsScore({ live }) } : undefined;
}
