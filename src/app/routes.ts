import { brand } from 'virtual:brand';
import today from '../games/word/screens/today.ts';
import type { Screen } from '../ui/screen.ts';
import type { laterScreens } from './later-screens.ts';

export const TABS = ['today', 'practice', 'stats', 'create', 'settings'] as const;
export type Tab = (typeof TABS)[number];

export interface Route {
  /** The tab that is lit, whose band colour the screen starts with. */
  tab?: Tab;
  screen?: Screen;
  load?(): Promise<{ default: Screen }>;
  /** More of the address may follow the route's name. */
  takesParam?: boolean;
  /** Not part of the first visit: opening it has the later features cached. */
  later?: boolean;
}

const later = (name: keyof typeof laterScreens, tab?: Tab): [string, Route] => [
  name,
  {
    tab,
    later: true,
    takesParam: true,
    load: async () => (await import('./later-screens.ts')).laterScreens[name](),
  },
];

/** By the first segment of the address. */
export const routes = new Map<string, Route>([
  ['', { tab: 'today', screen: today }],
  ['practice', { tab: 'practice', load: () => import('../games/word/screens/practice.ts') }],
  ['stats', { tab: 'stats', load: () => import('../features/stats/index.ts') }],
  ['create', { tab: 'create', load: () => import('../games/word/screens/create.ts') }],
  ['settings', { tab: 'settings', load: () => import('../features/settings/index.ts') }],
  ['help', { load: () => import('../games/word/screens/help.ts') }],
  ['p', { takesParam: true, load: () => import('../games/word/screens/friend.ts') }],
  later('review'),
  later('archive'),
  later('day'),
  later('history', 'settings'),
  later('circle', 'stats'),
]);

if (brand.games.length > 0) routes.set(...later('games'));
