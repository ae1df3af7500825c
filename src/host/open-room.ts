import { href } from '../core/address.ts';
import { button, buttons, linkButton } from '../ui/button.ts';
import copy from './copy/online-seat.json';

/** The room's own screen opens it, so a game needs to know nothing of the server. */
export const openRoomButton = (game: string, look = 'primary'): HTMLElement =>
  button(copy.open, () => location.assign(href('room', 'new', game)), look);

export const joinByCodeLink = (): HTMLElement => linkButton(copy.haveCode, href('room'));

export const raceLink = (): HTMLElement => linkButton(copy.race, href('race'));

export const roomLinks = (): HTMLElement =>
  buttons(raceLink(), linkButton(copy.joinRoom, href('room')));
