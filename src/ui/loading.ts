let release: () => void;

/** Resolves once play needs nothing more from the network, so that extras may use it. */
export const networkIsFree: Promise<void> = new Promise((resolve) => (release = resolve));

export const freeNetwork = (): void => release();

/** Has the service worker fetch the features that are not part of the first visit. */
export function cacheLaterFeatures(): void {
  void serviceWorkers()?.ready.then(({ active }) => active?.postMessage({ type: 'CACHE_LATER' }));
}

/** Missing on plain HTTP, and forbidden in some frames. */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
