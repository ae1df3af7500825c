import type { Player, RoomGame } from '../../../core/room-game.ts';
import type { Lobby, Seat } from '../../../core/room-protocol.ts';
import { isPlaying, isSeated, settingOf, type Opening, type Room, type Setting } from './room.ts';

// Who sits where, and who is captain.

export type JoinRefusal = 'ended' | 'full' | 'nameTaken' | 'removed';

/** The first entry of a room: empty but for its opener's promise, or made for a pair. */
export function firstEntry(
  game: RoomGame,
  who: string | Player[],
  at: number,
  recent: string[] = [],
): Opening {
  const paired = typeof who !== 'string';
  const lobby: Lobby = {
    game: game.id,
    options: game.defaults,
    ...game.seats(game.defaults),
    seats: paired ? who.map((player) => ({ ...player, present: false })) : [],
    captain: '',
    paired,
    again: [],
    round: 0,
    playing: [],
  };
  const setting = {
    lobby,
    via: {},
    removed: [],
    recent,
    isEnded: false,
    ...(!paired && { opener: who }),
  };
  return { at, setting, receipts: {} };
}

export const withLobby = (room: Setting, change: Partial<Lobby>): Setting => ({
  ...settingOf(room),
  lobby: { ...room.lobby, ...change },
});

/** The role stays where it is for as long as it can, and then goes to someone who is playing. */
function withSeats(room: Room, seats: Seat[], via: Room['via']): Setting {
  const { captain, again } = room.lobby;
  const present = seats.filter((seat) => seat.present);
  const playing = room.isOver ? [] : present.filter(({ id }) => isPlaying(room, id));
  const fit = [playing, present, seats].find((list) => list.length > 0) ?? [];
  return {
    ...withLobby(room, {
      seats,
      captain: fit.some(({ id }) => id === captain) ? captain : (fit[0]?.id ?? ''),
      again: again.filter((id) => seats.some((seat) => seat.id === id)),
    }),
    via,
  };
}

const without = (via: Room['via'], id: string): Room['via'] =>
  Object.fromEntries(Object.entries(via).filter(([seat]) => seat !== id));

export const isFull = ({ lobby }: Room): boolean =>
  lobby.paired || lobby.seats.length >= lobby.most;

export function whyNotJoin(room: Room, { id, name }: Player): JoinRefusal | undefined {
  if (room.isEnded) return 'ended';
  if (isSeated(room, id)) return undefined;
  if (room.removed.includes(id)) return 'removed';
  if (isFull(room)) return 'full';
  const isTaken = room.lobby.seats.some((seat) => seat.name.toLowerCase() === name.toLowerCase());
  return isTaken ? 'nameTaken' : undefined;
}

export function joined(room: Room, player: Player, instance: string): Setting {
  const seats = [...room.lobby.seats, { ...player, present: true }];
  const setting = withSeats(room, seats, { ...room.via, [player.id]: instance });
  if (player.id !== room.opener) return setting;
  const captain = room.lobby.playing.length > 0 ? setting.lobby.captain : player.id;
  return { ...withLobby(setting, { captain }), opener: undefined };
}

/** A player is here through an instance, or with none is away. */
export function attending(room: Room, id: string, instance?: string): Setting {
  const seats = room.lobby.seats.map((seat) =>
    seat.id === id ? { ...seat, present: !!instance } : seat,
  );
  return withSeats(room, seats, instance ? { ...room.via, [id]: instance } : without(room.via, id));
}

/** The last to go ends the room. */
export function unseated(room: Room, id: string): Setting {
  const seats = room.lobby.seats.filter((seat) => seat.id !== id);
  return { ...withSeats(room, seats, without(room.via, id)), isEnded: seats.length === 0 };
}
