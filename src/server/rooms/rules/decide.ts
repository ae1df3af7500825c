import * as v from 'valibot';
import type { Refusal } from '../../../core/game.ts';
import { judge } from '../../../core/play.ts';
import type { Keepsake, Player, RoomGame } from '../../../core/room-game.ts';
import type { Act, LobbyRefusal, Message } from '../../../core/room-protocol.ts';
import {
  applyEntry,
  hasRound,
  isPlaying,
  isSeated,
  LIFETIME_MS,
  receiptsOf,
  tallyOf,
  wakeAt,
  type Entry,
  type Room,
  type Setting,
} from './room.ts';
import { attending, joined, unseated, whyNotJoin, withLobby } from './seating.ts';

/** What a room is asked to do. Each may be asked twice, as after a write whose fate is unknown. */
export type Command =
  | { kind: 'message'; by: string; message: Message }
  | { kind: 'join'; player: Player; recent: string[] }
  | { kind: 'here' | 'leave'; by: string }
  /** `via` is the instance that was found not to have them. */
  | { kind: 'away'; by: string; via: string }
  | { kind: 'look' };

export interface Circumstances {
  game: RoomGame;
  data: unknown;
  now: number;
  instance: string;
  seed(): string;
  /** Told of a fault in the game's rules, which costs only the command that met it. */
  onFault(error: unknown): void;
}

export interface Result {
  seat: string;
  round: number;
  /** The puzzle's name, where the game gives one. */
  puzzle: string;
  keepsake: Keepsake;
}

/** What some commands come to. None of it is so until the entries are stored. */
export interface Decision {
  room: Room;
  entries: Entry[];
  results: Result[];
}

/** What one seat may add to the log in a round, and how many page loads may speak for it. */
const MOST_SPENT = 10_000;
const MOST_SENDERS = 200;
export const RECENT_PUZZLES = 40;

export function isSpent(room: Room, by: string, { sender, n }: Message): boolean {
  const { spent, receipts } = tallyOf(room, by);
  if (spent >= MOST_SPENT) return true;
  const { done } = receipts;
  return n === 1 && !(sender in done) && Object.keys(done).length >= MOST_SENDERS;
}

/** Adds entries to a decision, and notes the results of any round that one of them ends. */
class Decider implements Decision {
  entries: Entry[] = [];
  results: Result[] = [];
  room: Room;
  private readonly at: number;
  private readonly given: Circumstances;

  constructor(room: Room, given: Circumstances) {
    this.room = room;
    this.given = given;
    // Another instance's clock may be ahead of this one's.
    this.at = Math.max(given.now, room.at);
  }

  private add(entry: Entry): void {
    const { game } = this.given;
    const room = applyEntry(game, this.room, entry);
    if (room.isOver && !this.room.isOver) {
      const { playing, round } = room.lobby;
      const puzzle = room.recent[0] ?? '';
      for (const seat of playing)
        this.results.push({
          seat,
          round,
          puzzle,
          keepsake: game.keepsake(room.state, seat, this.at),
        });
    }
    this.room = room;
    this.entries.push(entry);
  }

  private set(setting: Setting): void {
    this.add({ at: this.at, setting });
  }

  /** Runs a step whole or not at all. */
  attempt(step: () => void): boolean {
    const { room } = this;
    const [entries, results] = [this.entries.length, this.results.length];
    try {
      step();
      return true;
    } catch (error) {
      [this.room, this.entries.length, this.results.length] = [room, entries, results];
      this.given.onFault(error);
      return false;
    }
  }

  passTime(): void {
    if (this.at < wakeAt(this.given.game, this.room)) return;
    const hasExpired = this.at >= this.room.at + LIFETIME_MS;
    this.add({ at: this.at });
    if (hasExpired) this.end();
  }

  end(): void {
    this.set({ ...withLobby(this.room, { playing: [] }), isEnded: true });
  }

  private presentPlayers(): Player[] {
    return this.room.lobby.seats.flatMap(({ id, name, present }) => (present ? { id, name } : []));
  }

  private start(): LobbyRefusal | undefined {
    const { room, at } = this;
    const { game, data, seed } = this.given;
    const { options, least, round } = room.lobby;
    const players = this.presentPlayers();
    if (players.length < least) return 'tooFew';
    const puzzle = game.setUp(data as never, {
      seed: seed(),
      options,
      players,
      at,
      recent: room.recent,
    });
    const playing = players.map(({ id }) => id);
    const setting = withLobby(room, { round: round + 1, playing, again: [] });
    if (game.nameOf)
      setting.recent = [game.nameOf(puzzle), ...room.recent].slice(0, RECENT_PUZZLES);
    this.add({ at, setting, receipts: receiptsOf(room), puzzle });
    return undefined;
  }

  /** A pair starts as soon as both are here, and again when both have asked. */
  startIfAgreed(): void {
    const { lobby, isOver, isEnded } = this.room;
    if (!lobby.paired || isEnded) return;
    if (lobby.round === 0 || (isOver && lobby.again.length === lobby.seats.length)) this.start();
  }

  private choose(offered: unknown): Refusal['kind'] | undefined {
    const { game } = this.given;
    const { room } = this;
    const parsed = v.safeParse(game.options, offered);
    if (!parsed.success) return 'malformed';
    if (hasRound(room)) return 'underWay';
    const seats = game.seats(parsed.output);
    if (room.lobby.seats.length > seats.most) return 'tooMany';
    this.set(withLobby(room, { options: parsed.output, ...seats }));
    return undefined;
  }

  /** Does something other than a move, or says why not. */
  private act(by: string, act: Act, round: number): Refusal['kind'] | undefined {
    const { room } = this;
    const { lobby } = room;
    if (round !== lobby.round) return 'stale';
    if (act.kind === 'again') {
      if (!room.isOver) return 'underWay';
      return void this.set(withLobby(room, { again: [...new Set([...lobby.again, by])] }));
    }
    if (by !== lobby.captain || lobby.paired) return 'notCaptain';
    if (act.kind === 'start') return this.start();
    if (act.kind === 'options') return this.choose(act.options);
    if (act.kind !== 'remove') return void this.set(withLobby(room, { playing: [], again: [] }));
    if (act.seat === by || !isSeated(room, act.seat)) return 'stale';
    if (isPlaying(room, act.seat) && !room.isOver) return 'underWay';
    // Someone who was only holding a seat may come back for another.
    const removed = act.seat in room.via ? [...room.removed, act.seat].slice(-50) : room.removed;
    return void this.set({ ...unseated(room, act.seat), removed });
  }

  private move(by: string, { sender, n, round }: Message, offered: unknown): void {
    const { room, at } = this;
    const { game, data } = this.given;
    const refuse = (why: Refusal): void => this.add({ at, by, sender, n, why });
    if (round !== room.lobby.round || !hasRound(room) || room.isOver)
      return refuse({ kind: 'over' });
    if (!isPlaying(room, by)) return refuse({ kind: 'notPlaying' });
    const parsed = v.safeParse(game.move, offered);
    if (!parsed.success) return refuse({ kind: 'malformed' });
    const move = parsed.output;
    const why = judge(game, room.state, { id: `${sender}.${n}`, by, at, move }, data as never);
    return why ? refuse(why) : this.add({ at, by, sender, n, move });
  }

  private hear(by: string, message: Message): void {
    const { sender, n, round, act } = message;
    // A repeat has had its verdict, and one that skips ahead will be sent again in its turn.
    if (n !== (tallyOf(this.room, by).receipts.done[sender] ?? 0) + 1) return;
    if (isSpent(this.room, by, message)) return;
    const verdict = { at: this.at, by, sender, n };
    const isHeard = this.attempt(() => {
      if (act.kind === 'move') return this.move(by, message, act.move);
      const kind = this.act(by, act, round);
      this.add(kind ? { ...verdict, why: { kind } } : verdict);
    });
    if (!isHeard) this.add({ ...verdict, why: { kind: 'malformed' } });
  }

  obey(command: Command): void {
    const { room } = this;
    const { instance } = this.given;
    if (room.isEnded || command.kind === 'look') return;
    if (command.kind === 'join') {
      const { player, recent } = command;
      if (whyNotJoin(room, player) || isSeated(room, player.id)) return;
      const known = [...new Set([...room.recent, ...recent])].slice(0, RECENT_PUZZLES);
      return this.set({ ...joined(room, player, instance), recent: known });
    }
    const { by } = command;
    if (!isSeated(room, by)) return;
    if (command.kind === 'message') this.hear(by, command.message);
    else if (command.kind === 'leave') this.set(unseated(room, by));
    else if (command.kind === 'away') {
      if (room.via[by] === command.via) this.set(attending(room, by));
    } else if (room.via[by] !== instance) this.set(attending(room, by, instance));
  }
}

export function decide(room: Room, commands: readonly Command[], given: Circumstances): Decision {
  const decider = new Decider(room, given);
  // Rules that cannot get past a moment would be woken for ever.
  if (!decider.attempt(() => decider.passTime())) decider.end();
  for (const command of commands) decider.attempt(() => decider.obey(command));
  decider.attempt(() => decider.startIfAgreed());
  return decider;
}
