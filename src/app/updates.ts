import { Workbox } from 'workbox-window';
import { onWake } from '../ui/clock.ts';
import { serviceWorkers } from '../ui/loading.ts';
import { notify } from '../ui/messages.ts';
import copy from './copy/update.json';

/** Registers the service worker and offers each new version. Only the player's tap reloads. */
export function offerUpdates(): void {
  const container = serviceWorkers();
  if (!container) return;
  const workbox = new Workbox('./sw.js');

  async function update(): Promise<void> {
    // Another tab may have let the new version in already.
    if (!(await container?.getRegistration())?.waiting) return location.reload();
    container?.addEventListener('controllerchange', () => location.reload());
    workbox.messageSkipWaiting();
  }

  const offer = (): void => void notify(copy.ready, { label: copy.update, run: update });
  workbox.addEventListener('waiting', offer);
  workbox.register().then(
    (registration) =>
      onWake(() => {
        if (registration?.waiting) offer();
        workbox.update().catch(() => {});
      }),
    // Blocked storage forbids a worker; the game still plays online.
    () => {},
  );
}
