import { loadCoach } from '../games/word/coach/load.ts';
import today from '../games/word/screens/today.ts';
import { places, type PlaceId } from '../host/places.ts';
import type { Screen, ScreenContext } from '../ui/screen.ts';

export type Tab = 'today' | 'practice' | 'stats' | 'create' | 'settings';

/** A screen that others lie under, by the name of its route. */
export type Parent = Tab | PlaceId;

/** Where a screen belongs. */
export interface Position {
  /** The tab that is lit, whose band colour the screen starts with. */
  tab?: Tab;
  /** The band colour, if it is not the tab's. */
  band?: string;
  /** The place that is lit in a wide screen's top bar. */
  place?: PlaceId;
  /** Where the band's back link leads. `previous` is whichever screen came before. */
  back?: Parent | 'previous';
}

export interface Route extends Position {
  /** What differs for the addresses beneath the route's own. */
  beneath?(path: string[]): Position;
  screen?: Screen;
  /** `false` for a feature that the brand has turned off, which leaves its code out of the build. */
  load?: false | (() => Promise<{ default: Screen }>);
  /** More of the address may follow the route's name. */
  hasPath?: boolean;
  /** Not part of the first visit: opening it has the later features cached. */
  later?: boolean;
  /** Shown at once, with no transition, which costs a slow phone a tenth of a second. */
  isInstant?: boolean;
}

const later = { later: true, hasPath: true };
const underToday: Position = { tab: 'today', back: 'today' };
const inPlace = (place: PlaceId): Route => ({ ...later, ...underToday, place });

/** By the first part of the address. */
export const routes = new Map<string, Route>([
  ['', { tab: 'today', screen: today }],
  ['practice', { tab: 'practice', load: () => import('../games/word/screens/practice.ts') }],
  ['stats', { tab: 'stats', load: () => import('./wiring/stats.ts') }],
  [
    'create',
    {
      tab: 'create',
      hasPath: true,
      beneath: ([part]) => (part === 'pack' ? { back: 'create' } : {}),
      load: FEATURES.create && (() => import('../games/word/screens/create.ts')),
    },
  ],
  ['settings', { tab: 'settings', load: () => import('./wiring/settings.ts') }],
  [
    'help',
    { ...underToday, back: 'previous', load: () => import('../games/word/screens/help.ts') },
  ],
  ['p', { ...underToday, hasPath: true, load: () => import('../games/word/screens/friend.ts') }],
  [
    'pack',
    {
      ...later,
      ...underToday,
      load: FEATURES.create && (() => import('../games/word/packs/player.ts')),
    },
  ],
  [
    'pack-result',
    {
      ...later,
      tab: 'create',
      back: 'create',
      load: FEATURES.create && (() => import('../games/word/packs/results.ts')),
    },
  ],
  [
    'review',
    {
      ...later,
      tab: 'today',
      isInstant: true,
      // The review has its own way back, to the game that it is about.
      beneath: ([mode]) => (mode === 'practice' ? { tab: 'practice' } : {}),
      load: FEATURES.coach && loadCoach,
    },
  ],
  [
    'archive',
    {
      ...inPlace('archive'),
      load: FEATURES.archive && (() => import('../games/word/archive/calendar.ts')),
    },
  ],
  [
    'day',
    {
      ...inPlace('archive'),
      back: 'archive',
      load: FEATURES.archive && (() => import('../games/word/archive/day.ts')),
    },
  ],
  [
    'history',
    { ...later, tab: 'settings', back: 'settings', load: () => import('./wiring/history.ts') },
  ],
  [
    'circle',
    {
      ...inPlace('circle'),
      band: '--band-stats',
      load: FEATURES.circle && (() => import('../features/circle/index.ts')),
    },
  ],
  [
    'shop',
    {
      ...inPlace('games'),
      hasPath: false,
      back: places.includes('games') ? 'games' : 'today',
      band: '--band-create',
      load: FEATURES.shop && (() => import('../features/shop/index.ts')),
    },
  ],
]);

if (SITE.isOnline) {
  const underSettings = { ...later, tab: 'settings', back: 'settings' } as const;
  routes.set('account', { ...underSettings, load: () => import('../features/account/index.ts') });
  routes.set('ranked', {
    ...{ ...later, tab: 'stats', back: 'stats' },
    load: () => import('../games/word/online/ranked.ts'),
  });
  routes.set('s', {
    ...{ ...later, ...underToday },
    load: FEATURES.create && (() => import('../games/word/online/secret.ts')),
  });
  routes.set('room', { ...later, ...underToday, load: () => import('./wiring/rooms.ts') });
  routes.set('race', {
    ...underToday,
    later: true,
    load: () => import('../games/word/race/start.ts'),
  });
}

const loadShelf = (): Promise<typeof import('../features/shelf/index.ts')> =>
  import('../features/shelf/index.ts');
const hasShelf = places.includes('games');

if (hasShelf)
  routes.set('games', { ...inPlace('games'), beneath: () => ({ back: 'games' }), load: loadShelf });

/** The shelf knows every game, so it is fetched only when a result asks what to play next. */
export const nextGame: ScreenContext['nextGame'] = hasShelf
  ? async (gameId) => (await import('../features/shelf/next-link.ts')).nextGameLink(gameId)
  : undefined;

/** An address that has no route still has a way back. */
export function positionOf(route: Route | undefined, path: string[]): Position {
  if (!route || route.load === false) return underToday;
  return { ...route, ...(path.length > 0 && route.beneath?.(path)) };
}
