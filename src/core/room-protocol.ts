import * as v from 'valibot';
import type { Refusal } from './game.ts';
import type { Patch } from './patch.ts';
import type { Keepsake, Player } from './room-game.ts';
import { between, matching } from './schema.ts';

// What a page and the server say to each other over a room's socket. See docs/contributors/server-design.md.

export const CODE_LENGTH = 6;
export const MESSAGE_BYTES = 2048;
/** A page has at most this many messages unanswered, and a seat remembers as many refusals. */
export const WINDOW = 32;
/** The server is never silent for twice this long. */
export const BEAT_MS = 5000;

/** Why the server closed a socket. After any other code the page connects again. */
export const CLOSED = { ended: 4000, unseated: 4001 };

const act = v.variant('kind', [
  v.object({ kind: v.literal('move'), move: v.unknown() }),
  v.object({ kind: v.literal('options'), options: v.unknown() }),
  v.object({ kind: v.literal('remove'), seat: v.string() }),
  v.object({ kind: v.picklist(['start', 'end', 'again']) }),
]);

export const messageSchema = v.object({
  /** One for each load of the page. Its first letter keeps it clear of an object's own keys. */
  sender: matching(/^s[a-z\d]{4,20}$/),
  /** A sender's messages count up from 1, and each is judged once, in that order. */
  n: between(1, 1e9),
  /** The round that was on screen. */
  round: between(0, 1e9),
  act,
});

export type Act = v.InferOutput<typeof act>;
export type Message = v.InferOutput<typeof messageSchema>;

export interface Seat extends Player {
  present: boolean;
}

/** What everyone in a room may know. */
export interface Lobby {
  game: string;
  options: unknown;
  seats: Seat[];
  least: number;
  most: number;
  captain: string;
  /** Made by a match or a challenge: it starts by itself, and nobody is in charge. */
  paired: boolean;
  /** Who has asked to play again. */
  again: string[];
  /** Counts up at each start. */
  round: number;
  /** Who was dealt into the round. Empty between rounds. */
  playing: string[];
}

/** What has become of a seat's messages. */
export interface Receipts {
  /** The last that was judged, by sender. */
  done: Record<string, number>;
  refused: { sender: string; n: number; why: Refusal }[];
}

/** All that one viewer knows of a room. */
export interface Picture {
  me: string | null;
  lobby: Lobby;
  receipts: Receipts;
  isOver: boolean;
  /** The game's view, for a player of the round or the host screen. */
  view?: unknown;
}

/** The first of a connection holds the whole picture. One with no patch is a heartbeat. */
export type Update = [count: number, now: number, patch?: Patch];

/** Why the room turned down something other than a move. */
export type LobbyRefusal = 'notCaptain' | 'tooFew' | 'tooMany' | 'underWay' | 'stale';

/** How a room looks from its door. */
export interface Door {
  code: string;
  game: string;
  state: 'open' | 'full' | 'ended';
  isSeated: boolean;
  isOpener: boolean;
  hasHostScreen: boolean;
}

/** A result that waits for a player's history. The key is its room and round. */
export interface KeptResult extends Keepsake {
  key: string;
}

export const CHALLENGE_MINUTES = 10;

export interface Challenge {
  id: string;
  isMine: boolean;
  /** The other player's. */
  name: string;
  status: 'pending' | 'accepted' | 'declined' | 'expired';
  /** Its room, once it is accepted. */
  code: string | null;
}

export interface Challenges {
  /** The name by which others can find this player, if they allow it. */
  name: string | null;
  challenges: Challenge[];
}
