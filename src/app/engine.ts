import { hasMasthead } from '../host/publisher.ts';
import { store } from '../store/index.ts';
import { settings } from '../store/settings.ts';
import { onWake } from '../ui/clock.ts';
import { isFramed } from '../ui/frame.ts';
import { freeNetwork, networkIsFree, serviceWorkers } from '../ui/loading.ts';
import { applyAppearance, prefersCalm, prefersDark } from './appearance.ts';
import { startMigrations } from './migrations.ts';
import { startRouter } from './router.ts';
import { createShell } from './shell.ts';

/** Extras wait no longer than this for the word lists. */
const LONGEST_WAIT_MS = 3000;

function followAppearance(): void {
  function apply(): void {
    applyAppearance((name) => settings.get()[name]);
    const { tiles, border } = settings.chosen();
    if (FEATURES.shop && (tiles ?? border) !== undefined)
      import('./looks.ts').then(
        ({ wearLooks }) => wearLooks(),
        () => {},
      );
  }
  apply();
  settings.watch(apply);
  prefersDark.onchange = prefersCalm.onchange = apply;
}

/** Starts what play does not need, once it can no longer hold play up. */
async function startExtras(): Promise<void> {
  if (serviceWorkers()?.controller) freeNetwork();
  setTimeout(freeNetwork, LONGEST_WAIT_MS);
  await networkIsFree;
  void store.refresh();
  void Promise.allSettled([...document.fonts].map((face) => face.load())).then(() =>
    document.documentElement.setAttribute('data-fonts', ''),
  );
  // Offline before the first visit finished: the game plays on without these.
  (await import('./background.ts').catch(() => {}))?.startBackground();
}

/** Takes over from the first page, which aborts `firstPage` if it is no longer on screen. */
export async function startEngine(firstPage: AbortController): Promise<void> {
  await startMigrations();
  followAppearance();
  startRouter(createShell(!firstPage.signal.aborted));
  firstPage.abort();
  // The game plays on without its logos.
  if (hasMasthead)
    import('./masthead.ts').then(
      ({ showMasthead }) => showMasthead(),
      () => {},
    );
  // The keys on screen take no focus, which would leave a real keyboard typing to the article.
  if (isFramed()) addEventListener('pointerdown', () => document.hasFocus() || focus());
  onWake(store.refresh);
  await startExtras();
}
