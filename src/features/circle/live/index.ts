import { ApiError } from '../../../online/api.ts';
import { signedIn } from '../../../online/signed-in.ts';
import { syncState, watchSyncState } from '../../../online/sync-state.ts';
import { buttons, linkButton } from '../../../ui/button.ts';
import { every, onWake } from '../../../ui/clock.ts';
import { soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import copy from '../copy/online-circle.json';
import type { Controls, Group, Page } from '../group.ts';
import { address } from '../view/parts.ts';
import { copies } from './copies.ts';
import { inviteView, passwordView } from './door.ts';
import './live.css';
import { manageLive, manageOnDevice } from './manage.ts';
import { rangesCard } from './ranges.ts';
import { fetchCircles, saveLive } from './requests.ts';
import { todayCard } from './today.ts';

const POLL_MS = 15_000;

/** What the Circle screen gains where the site has a server. */
export interface Online {
  /** The view of an address that leads into a live circle, if it is one. */
  doorView(controls: Controls, name: string, argument: string): Child;
  /** What stands above the form for a chat. */
  addNote(target: Group | null): Child;
  /** One of Circle's views, with whatever is live about it. */
  view(page: Page, name: string, argument: string, usual: () => Child): Child;
  save: typeof saveLive;
  /** Keeps the copies up to date while the page is in view, and says when there is more to draw. */
  watch(listener: () => void): void;
}

export async function goOnline(signal: AbortSignal): Promise<Online> {
  await signedIn.read();
  let isStale = false;

  function watch(listener: () => void): void {
    let waiting = 0;
    async function poll(): Promise<void> {
      if (document.hidden || waiting > 1) return;
      waiting++;
      const wasStale = isStale;
      isStale = await fetchCircles().then(
        () => false,
        (error) => (error instanceof ApiError ? error.code !== 'notFound' : Promise.reject(error)),
      );
      waiting--;
      if (isStale !== wasStale && !signal.aborted) listener();
    }
    copies.watch(listener, signal);
    signedIn.watch(listener, signal);
    signedIn.watch(poll, signal);
    every(POLL_MS, poll, signal);
    onWake(poll, signal);
    addEventListener('online', poll, { signal });
    watchSyncState(() => syncState() === 'waiting' || poll(), signal);
    void poll();
  }

  return {
    watch,
    save: saveLive,
    doorView: (controls, name, argument) =>
      name === 'invite'
        ? inviteView(controls, argument)
        : name === 'live' && passwordView(controls, argument),
    addNote: (target) =>
      target
        ? target.live && soft(copy.pasteNote)
        : buttons(linkButton(copy.joinByPassword, address('live'), 'small')),
    view(page, name, argument, usual) {
      const { live } = page;
      if (!live) return name === 'manage' ? manageOnDevice(page) : usual();
      const day = name === 'day' && (argument || live.today);
      const isCurrent = day === live.today || (name === 'season' && !argument);
      return [
        isStale && h('p', { class: 'circle-warning', role: 'status' }, copy.lastCopy),
        isCurrent && todayCard(page, live, name === 'season'),
        name === 'manage' ? manageLive(page, live) : usual(),
        day && rangesCard(page, live, day),
      ];
    },
  };
}
