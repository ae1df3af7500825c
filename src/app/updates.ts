import { Workbox } from 'workbox-window';
import { onWake } from '../ui/clock.ts';
import { leaveWorkerAlone, serviceWorkers } from '../ui/loading.ts';
import { notify } from '../ui/notices.ts';
import copy from './copy/update.json';

/** Registers the service worker and offers each new version. Only the player's tap reloads. */
export function offerUpdates(): void {
  const container = serviceWorkers();
  if (!container) return;
  const workbox = new Workbox('./sw.js');

  async function update(): Promise<void> {
    leaveWorkerAlone();
    // Another tab may have let the new version in already.
    if (!(await container?.getRegistration())?.waiting) return location.reload();
    container?.addEventListener('controllerchange', () => location.reload());
    workbox.messageSkipWaiting();
  }

  const offer = (): void => void notify(copy.ready, { label: copy.update, run: update });

  async function lookAgain(registration?: ServiceWorkerRegistration): Promise<void> {
    await workbox.update().catch(() => {});
    // Workbox reports one version from outside a visit, and an installed app may sleep through more.
    const offerIfWaiting = (): unknown => registration?.waiting && registration.active && offer();
    registration?.installing?.addEventListener('statechange', offerIfWaiting);
    offerIfWaiting();
  }

  /** A worker misses a page that was loading as it took over, or that was force-reloaded. */
  async function askToBeServed(registration?: ServiceWorkerRegistration): Promise<void> {
    if (container?.controller || !registration?.active) return;
    await workbox.update().catch(() => {});
    // A newer worker takes over by itself, unless the old one has a page.
    if (!registration.installing && !registration.waiting)
      registration.active.postMessage({ type: 'CLAIM' });
  }

  let controlled = !!container.controller;
  // Another tab let a new version in, and this page still runs the old one.
  container.addEventListener('controllerchange', () => {
    if (controlled) offer();
    controlled = true;
  });
  workbox.addEventListener('waiting', offer);
  workbox.register().then(
    (registration) => {
      onWake(() => lookAgain(registration));
      void askToBeServed(registration);
    },
    // Blocked storage forbids a worker; the game still plays online.
    () => {},
  );
}
