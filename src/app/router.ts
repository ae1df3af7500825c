import { href, partsOf } from '../core/address.ts';
import { button } from '../ui/button.ts';
import uiCopy from '../ui/copy/ui.json';
import { deadEnd } from '../ui/dead-end.ts';
import { cacheLaterFeatures, freeNetwork } from '../ui/loading.ts';
import { clearToast } from '../ui/messages.ts';
import { motionIsOn, pause } from '../ui/motion.ts';
import type { Screen } from '../ui/screen.ts';
import { holdKeys } from '../ui/typing.ts';
import copy from './copy/shell.json';
import { nextGame, positionOf, routes, type Route } from './routes.ts';
import type { Shell } from './shell.ts';

/** A transition freezes the page, so it waits only this long for a screen's data. */
const TRANSITION_WAIT_MS = 150;

const notFound: Screen = ({ root, setHeading }) => {
  setHeading(copy.notFound);
  root.append(deadEnd(copy.notFoundText));
};

const turnedOff: Screen = ({ root, setHeading }) => {
  setHeading(copy.notFound);
  root.append(deadEnd(copy.featureOff));
};

const notLoaded: Screen = ({ root, setHeading }) => {
  const reload = button(uiCopy.reload, () => location.reload());
  setHeading(copy.notLoaded);
  root.replaceChildren(deadEnd(uiCopy.missingPart, reload));
};

async function loadScreen(route: Route | undefined): Promise<Screen> {
  if (!route) return notFound;
  if (!route.load) return turnedOff;
  return route.load().then(
    (module) => module.default,
    () => notLoaded,
  );
}

export function startRouter(shell: Shell): void {
  let visit: AbortController | undefined;
  let cameFrom: string | undefined;

  async function open(): Promise<void> {
    const isFirst = !visit;
    visit?.abort();
    const { signal } = (visit = new AbortController());
    const [name = '', ...path] = partsOf(location.hash);
    const named = routes.get(name.toLowerCase());
    const route = path.length > 0 && !named?.hasPath ? undefined : named;
    holdKeys(true);

    const screen = route?.screen ?? (await loadScreen(route));
    if (route?.later) cacheLaterFeatures();
    if (!route?.screen) freeNetwork();

    async function mount(): Promise<void> {
      if (signal.aborted) return;
      clearToast();
      const context = {
        ...shell.newScreen(positionOf(route, path), signal, cameFrom),
        signal,
        path,
        cameFrom,
        nextGame,
        reopen: open,
      };
      try {
        await screen(context);
      } catch (error) {
        reportError(error);
        await notLoaded(context);
      }
      if (signal.aborted) return;
      holdKeys(false);
      if (!isFirst) shell.focusHeading();
    }

    const isStill = isFirst || route?.isInstant || !motionIsOn() || document.hidden;
    if (isStill || !document.startViewTransition) return mount();
    const transition = document.startViewTransition(() =>
      Promise.race([mount(), pause(TRANSITION_WAIT_MS)]),
    );
    // A transition that the next one cuts short rejects, and that is no fault.
    transition.ready.catch(() => {});
  }

  addEventListener('hashchange', ({ oldURL }) => {
    cameFrom = new URL(oldURL).hash || href();
    holdKeys(false);
    void open();
  });
  void open();
}
