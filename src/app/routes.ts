import { brand } from 'virtual:brand';
import { loadCoach } from '../games/word/coach/load.ts';
import today from '../games/word/screens/today.ts';
import type { Screen } from '../ui/screen.ts';

export type Tab = 'today' | 'practice' | 'stats' | 'create' | 'settings';

export interface Route {
  /** The tab that is lit, whose band colour the screen starts with. */
  tab?: Tab;
  screen?: Screen;
  load?(): Promise<{ default: Screen }>;
  /** More of the address may follow the route's name. */
  hasPath?: boolean;
  /** Not part of the first visit: opening it has the later features cached. */
  later?: boolean;
}

const later = { later: true, hasPath: true };

/** By the first part of the address. */
export const routes = new Map<string, Route>([
  ['', { tab: 'today', screen: today }],
  ['practice', { tab: 'practice', load: () => import('../games/word/screens/practice.ts') }],
  ['stats', { tab: 'stats', load: () => import('./wiring/stats.ts') }],
  [
    'create',
    { tab: 'create', hasPath: true, load: () => import('../games/word/screens/create.ts') },
  ],
  ['settings', { tab: 'settings', load: () => import('./wiring/settings.ts') }],
  ['help', { load: () => import('../games/word/screens/help.ts') }],
  ['p', { hasPath: true, load: () => import('../games/word/screens/friend.ts') }],
  ['review', { ...later, load: loadCoach }],
  ['archive', { ...later, load: () => import('../games/word/archive/calendar.ts') }],
  ['day', { ...later, load: () => import('../games/word/archive/day.ts') }],
  ['history', { ...later, tab: 'settings', load: () => import('./wiring/history.ts') }],
  ['circle', { ...later, tab: 'stats', load: () => import('../features/circle/index.ts') }],
]);

if (brand.games.length > 0)
  routes.set('games', { ...later, load: () => import('../features/shelf/index.ts') });
