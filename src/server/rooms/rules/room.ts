import type { Refusal } from '../../../core/game.ts';
import type { RoomGame, Table } from '../../../core/room-game.ts';
import { WINDOW, type Lobby, type Picture, type Receipts } from '../../../core/room-protocol.ts';
import { isOver } from '../../../core/round.ts';

// A room is a log of entries. This file replays one; decide.ts works out what to add to it.

export const LIFETIME_MS = 24 * 60 * 60 * 1000;

/** The lobby, with what only the server needs to know of it. */
export interface Setting {
  lobby: Lobby;
  /** The instance that holds each present player's connection. */
  via: Record<string, string>;
  /** The opener's seat, until they have taken it. */
  opener?: string;
  /** Seats that the captain took away, which cannot be had again. */
  removed: string[];
  /** The names of the puzzles that its players have had, latest first. */
  recent: string[];
  isEnded: boolean;
}

/** What one seat has sent. */
export interface Tally {
  by: string;
  receipts: Receipts;
  /** How much it has added to the log in this round. */
  spent: number;
}

export interface Room extends Setting {
  /** The time of the latest entry. */
  at: number;
  /** A list, since an object keyed by seat would cost V8 a new hidden class at every move. */
  tallies: readonly Tally[];
  /** The game's state, during a round and after it. */
  state?: unknown;
  /** Players of this round who gave up their seats, even if they have come back to watch. */
  left: string[];
  isOver: boolean;
  endsAt?: number;
}

/** The verdict on a message. An accepted move is part of it. */
export interface Verdict {
  at: number;
  by: string;
  sender: string;
  n: number;
  move?: unknown;
  why?: Refusal;
}

/** A room can be replayed from the latest of these alone. With a puzzle, it starts a round. */
export interface Opening {
  at: number;
  setting: Setting;
  receipts: Record<string, Receipts>;
  puzzle?: unknown;
}

/** An entry with nothing but its time lets that time pass. */
export type Entry = Verdict | Opening | { at: number; setting: Setting } | { at: number };

const NO_TALLY: Tally = { by: '', receipts: { done: {}, refused: [] }, spent: 0 };
/** A change to the lobby is a far larger entry than a move. */
const LOBBY_COST = 10;

export const isOpening = (entry: Entry): entry is Opening => 'receipts' in entry;
export const hasRound = ({ lobby }: Setting): boolean => lobby.playing.length > 0;
export const isSeated = ({ lobby }: Setting, id: string): boolean =>
  lobby.seats.some((seat) => seat.id === id);
export const isPlaying = ({ lobby, left }: Room, id: string): boolean =>
  lobby.playing.includes(id) && !left.includes(id);

export const tallyOf = ({ tallies }: Room, seat: string | null): Tally =>
  tallies.find(({ by }) => by === seat) ?? NO_TALLY;
export const receiptsOf = ({ tallies }: Room): Opening['receipts'] =>
  Object.fromEntries(tallies.map(({ by, receipts }) => [by, receipts]));

export const settingOf = ({ lobby, via, opener, removed, recent, isEnded }: Setting): Setting => ({
  lobby,
  via,
  opener,
  removed,
  recent,
  isEnded,
});

/** Spelt out so that all rooms share one hidden class in V8, which copies by `...` do not. */
const copyOf = (room: Room): Room => ({
  lobby: room.lobby,
  via: room.via,
  opener: room.opener,
  removed: room.removed,
  recent: room.recent,
  isEnded: room.isEnded,
  at: room.at,
  tallies: room.tallies,
  state: room.state,
  left: room.left,
  isOver: room.isOver,
  endsAt: room.endsAt,
});

/** Tells the rules who is at the table. */
function attended(game: RoomGame, room: Room, at: number): Room {
  if (!hasRound(room)) return { ...room, state: undefined, left: [], isOver: false };
  const { seats, captain, playing } = room.lobby;
  const left = playing.filter((id) => room.left.includes(id) || !isSeated(room, id));
  const present = seats.flatMap(({ id, present }) => (present && !left.includes(id) ? id : []));
  const table: Table = { captain, present, left };
  const state = room.isOver ? room.state : (game.attend?.(room.state, table, at) ?? room.state);
  return { ...room, left, state };
}

function judged(game: RoomGame, room: Room, { at, by, sender, n, move, why }: Verdict): Room {
  const tally = tallyOf(room, by);
  const { done, refused } = tally.receipts;
  const receipts = {
    done: { ...done, [sender]: n },
    refused: why ? [...refused, { sender, n, why }].slice(-WINDOW) : refused,
  };
  const isMove = move !== undefined;
  const next = { by, receipts, spent: tally.spent + (isMove || why ? 1 : LOBBY_COST) };
  const { tallies } = room;
  const copy = copyOf(room);
  copy.tallies =
    tally === NO_TALLY ? [...tallies, next] : tallies.with(tallies.indexOf(tally), next);
  if (isMove) copy.state = game.apply(room.state, { id: `${sender}.${n}`, by, at, move });
  return copy;
}

function changed(game: RoomGame, room: Room | undefined, entry: Entry): Room {
  if (!('setting' in entry)) return room!;
  const { at, setting } = entry;
  if (!isOpening(entry)) return attended(game, { ...room!, opener: undefined, ...setting }, at);
  const state = hasRound(setting) ? game.start(entry.puzzle) : undefined;
  const tallies = Object.entries(entry.receipts).map(([by, receipts]) => ({
    by,
    receipts,
    spent: 0,
  }));
  return attended(game, { ...setting, at, tallies, state, left: [], isOver: false }, at);
}

/** The room after an entry, which was checked when it was made. Only an opening needs no room. */
export function applyEntry(game: RoomGame, room: Room | undefined, entry: Entry): Room {
  const next = 'sender' in entry ? judged(game, room!, entry) : copyOf(changed(game, room, entry));
  const result = hasRound(next) && !next.isOver ? game.result(next.state, entry.at) : undefined;
  next.at = entry.at;
  next.isOver ||= isOver(result);
  next.endsAt = next.isOver ? undefined : result?.endsAt;
  return next;
}

/** When time alone next changes the room, if only by ending it. */
export function wakeAt(game: RoomGame, room: Room): number {
  const { at, endsAt = Infinity } = room;
  if (room.isEnded) return Infinity;
  const wake = hasRound(room) && !room.isOver ? game.wakeAt?.(room.state, at) : undefined;
  return Math.min(
    at + LIFETIME_MS,
    endsAt > at ? endsAt : Infinity,
    wake && wake > at ? wake : Infinity,
  );
}

/** All that a player, or the host screen, is told. */
export function pictureOf(game: RoomGame, room: Room, me: string | null): Picture {
  const maySee = me === null ? hasRound(room) : isPlaying(room, me);
  return {
    me,
    lobby: room.lobby,
    receipts: tallyOf(room, me).receipts,
    isOver: room.isOver,
    view: maySee ? game.view(room.state, me, room.at) : undefined,
  };
}
