import * as v from 'valibot';
import { attempt } from '../../core/attempt.ts';
import { diff } from '../../core/patch.ts';
import type { RoomGame } from '../../core/room-game.ts';
import { messageSchema, type Message, type Update } from '../../core/room-protocol.ts';
import { pictureOf, type Room } from './rules/room.ts';

/** The engine's end of a connection. */
export interface Wire {
  send(text: string): void;
  close(code: number, reason: string): void;
}

/** One connection to a room: a player's, or with no seat a host screen's. */
export interface Viewer {
  seat: string | null;
  wire: Wire;
  /** The log has been read since they came, so they see nothing older than they have seen. */
  isAdmitted: boolean;
  /** The room as they last saw it, and how many updates they have had. */
  seen?: Room;
  count: number;
  countAtBeat?: number;
}

export function tell(viewer: Viewer, game: RoomGame, room: Room, now: number): void {
  const { seat, seen } = viewer;
  if (seen === room) return;
  // Making their last picture again costs less than keeping it through collections of garbage.
  const patch = diff(seen && pictureOf(game, seen, seat), pictureOf(game, room, seat));
  viewer.seen = room;
  if (patch) viewer.wire.send(`[${++viewer.count},${now},${patch}]`);
}

/** Shows a viewer who has heard nothing since the last beat that the line is alive. */
export function beat(viewer: Viewer, now: number): void {
  if (viewer.seen && viewer.count === viewer.countAtBeat)
    viewer.wire.send(JSON.stringify([++viewer.count, now] satisfies Update));
  viewer.countAtBeat = viewer.count;
}

export function readMessage(text: string): Message | undefined {
  const parsed = v.safeParse(
    messageSchema,
    attempt(() => JSON.parse(text)),
  );
  return parsed.success ? parsed.output : undefined;
}

/** Several times what the fastest typist sends, with room for all that a page keeps while offline. */
const MESSAGES_A_SECOND = 30;
const BURST = 300;
/** A connection costs as much as this many messages. */
export const CONNECTION_COST = 10;

/** Gives a function that spends from one seat's allowance, or says that it has run out. */
export function allowance(): (now: number, cost?: number) => boolean {
  let [left, last] = [BURST, 0];
  return (now, cost = 1) => {
    left = Math.min(BURST, left + (Math.max(0, now - last) * MESSAGES_A_SECOND) / 1000);
    last = now;
    if (left < cost) return false;
    left -= cost;
    return true;
  };
}
