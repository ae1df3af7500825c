import { brand } from 'virtual:brand';
import { createStore, type Device, type Store } from './store.ts';

function openChannel(): Device['channel'] {
  try {
    return new BroadcastChannel(brand.id);
  } catch {
    // Firefox refuses a channel where storage is blocked.
    return undefined;
  }
}

export const store: Store = createStore(brand.id, {
  storage: () => localStorage,
  channel: openChannel(),
});
