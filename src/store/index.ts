import { brand } from 'virtual:brand';
import { attempt } from '../core/attempt.ts';
import { createStore, type Store } from './store.ts';

export const store: Store = createStore(brand.id, {
  storage: () => localStorage,
  // Firefox refuses a channel where storage is blocked.
  channel: attempt(() => new BroadcastChannel(brand.id)),
  window: globalThis.window,
});
