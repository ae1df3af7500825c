import { syncState, watchSyncState } from '../../online/sync-state.ts';
import { h } from '../../ui/dom.ts';
import copy from './copy/online-account.json';

/** The quiet mark in words, or the offer while sync is off. */
export function statusLine(signal: AbortSignal): HTMLElement {
  const line = h('p', {});
  const show = (): void => void (line.textContent = copy[syncState() ?? 'syncOffer']);
  watchSyncState(show, signal);
  show();
  return line;
}
