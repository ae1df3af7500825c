import { sameJson } from '../../../core/json.ts';
import { api, type ApiError } from '../../../online/api.ts';
import { oneAtATime } from '../../../ui/button.ts';
import { every, onWake } from '../../../ui/clock.ts';
import { h } from '../../../ui/dom.ts';
import type { PackResult } from '../packs/rules/pack.ts';
import copy from './copy/online-secrets.json';
import { unsentResults, type Unsent } from './unsent-results.ts';

const RETRY_MS = 30_000;
/** Refusals that waiting will not change. */
const FINAL = ['notFound', 'full', 'invalid', 'tooLarge'];

/** By seat, how its last attempt in this visit went. */
const outcomes = new Map<string, 'sent' | 'waiting' | 'closed'>();
const attempts = new EventTarget();

export const { packIntro } = copy;

/** Sends what waits, until one cannot be sent. The server joins them, so twice is harmless. */
export const flush: () => Promise<void> = oneAtATime(async () => {
  for (let next: Unsent | undefined; ([next] = await unsentResults.read()), next;) {
    const outcome = await api('POST', `/inboxes/${next.inbox}`, next.result).then(
      () => 'sent' as const,
      ({ code }: ApiError) => (FINAL.includes(code) ? 'closed' : 'waiting'),
    );
    const affected = outcome === 'waiting' ? unsentResults.peek() : [next];
    for (const { result } of affected) outcomes.set(result.player, outcome);
    attempts.dispatchEvent(new Event('end'));
    if (outcome === 'waiting') return;
    unsentResults.save(unsentResults.peek().filter((other) => !sameJson(other, next)));
  }
});

/** Keeps a result on the device until the server has it. */
export function handIn(inbox: string, result: PackResult): void {
  const others = unsentResults
    .peek()
    .filter((other) => other.inbox !== inbox || other.result.player !== result.player);
  unsentResults.save([...others, { inbox, result }]);
  void flush();
}

/** Says where a seat's result is. `byHand` is shown only once the pack has stopped collecting. */
export function handInStatus(seat: string, byHand: HTMLElement, signal: AbortSignal): HTMLElement {
  const line = h('p', { class: 'soft', role: 'status' });
  function show(): void {
    const outcome = outcomes.get(seat);
    const text = outcome ? copy[outcome] : packIntro;
    if (line.textContent !== text) line.textContent = text;
    byHand.hidden = outcome !== 'closed';
  }
  attempts.addEventListener('end', show, { signal });
  show();
  return line;
}

addEventListener('online', flush);
onWake(flush);
every(RETRY_MS, flush, new AbortController().signal);
