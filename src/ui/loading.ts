let release: () => void;

/** Resolves once play needs nothing more from the network, so that extras may use it. */
export const networkIsFree: Promise<void> = new Promise((resolve) => (release = resolve));

export const freeNetwork = (): void => release();

/** Longer than a row's reveal, or the medallion. */
export const LULL_IN_PLAY_MS = 3000;

let lull: ReturnType<typeof setTimeout> | undefined;
let isLeaving = false;

/** Chromium puts off an update if the outgoing worker is sent a message while it is stopping. */
export const leaveWorkerAlone = (): void => void (isLeaving = true);

/**
 * Has the service worker fetch the features that are not part of the first visit. That slows a
 * phone, so it waits for a lull, and each call begins the wait again.
 */
export function cacheLaterFeatures(lullMs = 1000): void {
  const ask = ({ active }: ServiceWorkerRegistration): void => {
    if (!isLeaving) active?.postMessage({ type: 'CACHE_LATER' });
  };
  clearTimeout(lull);
  lull = setTimeout(() => serviceWorkers()?.ready.then(ask), lullMs);
}

/** Missing on plain HTTP, and forbidden in some frames. */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
