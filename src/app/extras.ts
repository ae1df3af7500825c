import { store } from '../store/index.ts';
import { onWake } from '../ui/clock.ts';
import { freeNetwork, networkIsFree, serviceWorkers } from '../ui/loading.ts';
import { keepInstallOffer } from './install-offer.ts';

/** Extras wait no longer than this for the word lists. */
const LONGEST_WAIT_MS = 3000;

/** Starts what play does not need, once it can no longer hold play up. */
export function startExtras(): void {
  const useFonts = (): void => document.documentElement.setAttribute('data-fonts', '');
  if (serviceWorkers()?.controller) {
    useFonts();
    freeNetwork();
  }
  setTimeout(freeNetwork, LONGEST_WAIT_MS);
  keepInstallOffer();
  onWake(store.refresh);
  void networkIsFree.then(() => {
    void store.refresh();
    void Promise.allSettled([...document.fonts].map((face) => face.load())).then(useFonts);
    // Offline before the first visit finished: the game plays on without these.
    import('./background.ts').then(
      ({ startBackground }) => startBackground(),
      () => {},
    );
  });
}
