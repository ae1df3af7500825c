import { href } from '../core/address.ts';
import { button } from '../ui/button.ts';

/** The room's own screen opens it, so a game needs to know nothing of the server. */
export const openRoomButton = (game: string, look = 'primary'): HTMLElement =>
  button('Open a room', () => location.assign(href('room', 'new', game)), look);
