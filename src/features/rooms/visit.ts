import type { Picture } from '../../core/room-protocol.ts';
import type { RoomScreen } from '../../host/room-screen.ts';
import type { Link } from './link.ts';

/** A stay in a room, as the parts of its screen have it. */
export interface Visit extends Pick<Link, 'send' | 'now'> {
  code: string;
  game: RoomScreen;
  hasHostScreen: boolean;
  picture(): Picture;
  /** Calls `listener` now, and after each change until `signal` aborts. */
  follow(listener: () => void, signal: AbortSignal): void;
  leave(): Promise<void>;
}

export const isCaptain = ({ me, lobby }: Picture): boolean => me === lobby.captain && !lobby.paired;

export const nameOf = ({ lobby }: Picture, id: string): string =>
  lobby.seats.find((seat) => seat.id === id)?.name ?? '';

export const rivalOf = ({ me, lobby }: Picture): string | undefined =>
  lobby.seats.find(({ id }) => id !== me)?.name;

/** How many more must be here before a round can start. */
export const shortfall = ({ lobby }: Picture): number =>
  Math.max(0, lobby.least - lobby.seats.filter(({ present }) => present).length);
