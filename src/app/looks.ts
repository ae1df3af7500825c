import '../host/looks.css';
import { settings } from '../store/settings.ts';

/** Loaded only for a player who has worn something from the shop. */
export function wearLooks(): void {
  const { tiles, border } = settings.get();
  Object.assign(document.documentElement.dataset, { tiles, border });
}
