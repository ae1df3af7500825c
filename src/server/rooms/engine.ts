import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomGame } from '../../core/room-game.ts';
import { BEAT_MS, CLOSED } from '../../core/room-protocol.ts';
import {
  allowance,
  beat,
  CONNECTION_COST,
  readMessage,
  tell,
  type Viewer,
  type Wire,
} from './audience.ts';
import type { Page, RoomLog } from './log.ts';
import { createPeers } from './peers.ts';
import { decide, isSpent, type Command, type Decision } from './rules/decide.ts';
import { applyEntry, isOpening, isSeated, wakeAt, type Room } from './rules/room.ts';

export interface HostedGame {
  rules: RoomGame;
  data(): unknown;
}

export interface EngineOptions {
  log: RoomLog;
  games: ReadonlyMap<string, HostedGame>;
  now(): number;
  onFault(error: unknown): void;
  /** How long a player may have no connection before they are away. */
  graceMs?: number;
}

export interface Connection {
  onMessage(text: string): void;
  onClose(): void;
}

export interface Engine {
  /** The room once a command is stored; nothing if there is no such room. */
  ask(code: string, command: Command): Promise<Room | undefined>;
  /** Takes a connection whose right to `seat` has been checked. */
  connect(code: string, seat: string | null, wire: Wire): Connection;
  /** Takes a notice from the bus, or with none the news that some were missed. */
  hear(notice?: string): void;
  /** How many rooms are in memory. */
  size(): number;
  /** Stores what has been received, and sends everyone to another instance. */
  close(): Promise<void>;
}

/** A room that this instance has in memory. Its `room` is only ever what is stored. */
interface Hosted {
  code: string;
  /** The number of the latest page of its log. */
  page: number;
  room?: Room;
  game?: HostedGame;
  wakeAt: number;
  inbox: Ask[];
  viewers: Set<Viewer>;
  /** Since when each player who counts as present has been out of sight. */
  missing: Map<string, number>;
  allowances: Map<string | null, ReturnType<typeof allowance>>;
}

interface Ask {
  command: Command;
  answer?(room: Room | undefined): void;
  fail?(error: unknown): void;
}

/** Under load a commit starts this often, and carries every room's moves since the last. */
const COMMIT_MS = 8;
const RETRY_MS = 250;
const TICK_MS = 100;
/** Their codes must fit in one notice. */
const ROOMS_A_COMMIT = 900;
/** For one seat, or for host screens. */
const MOST_CONNECTIONS = 6;
const MOST_WAITING = 2000;
const [REFUSED, FAULT, RESTARTING, BUSY] = [1008, 1011, 1012, 1013];
const LOOK: Command = { kind: 'look' };

/**
 * Hosts rooms of any game. Each instance replays the rooms that its own players are in, and adds
 * to a log only the page after the last that it has read: if another instance got there first, it
 * reads that page and judges again.
 */
export function createEngine({
  log,
  games,
  now,
  onFault,
  graceMs = 10_000,
}: EngineOptions): Engine {
  const instance = randomBytes(6).toString('hex');
  const peers = createPeers(instance, now(), graceMs);
  const seed = (): string => randomBytes(16).toString('hex');
  const rooms = new Map<string, Hosted>();
  /** Rooms whose logs may have pages that were not read, and rooms with something to decide. */
  const behind = new Set<Hosted>();
  const due = new Set<Hosted>();
  let working: Promise<void> | undefined;
  /** Every so often the register is taken, and the other instances hear that this one lives. */
  let isRegisterDue = false;
  let isClosed = false;

  function hosted(code: string): Hosted {
    if (!rooms.has(code)) {
      const [viewers, missing, allowances] = [new Set<Viewer>(), new Map(), new Map()];
      rooms.set(code, { code, page: 0, wakeAt: Infinity, inbox: [], viewers, missing, allowances });
      behind.add(rooms.get(code)!);
    }
    return rooms.get(code)!;
  }

  function post(host: Hosted, ask: Ask): void {
    host.inbox.push(ask);
    due.add(host);
    wake();
  }

  function dismiss(host: Hosted, viewer: Viewer, code: number, reason: string): void {
    if (host.viewers.delete(viewer)) viewer.wire.close(code, reason);
  }

  function forget(host: Hosted, code: number, reason: string): void {
    host.viewers.forEach((viewer) => dismiss(host, viewer, code, reason));
    host.inbox.splice(0).forEach(({ answer }) => answer?.(undefined));
    rooms.delete(host.code);
    behind.delete(host);
    due.delete(host);
  }

  /** A fault in one room's rules must not reach the others. */
  function guarded(host: Hosted, step: () => void): void {
    try {
      step();
    } catch (error) {
      onFault(error);
      forget(host, FAULT, 'The room met a fault.');
    }
  }

  function show(host: Hosted, room: Room): void {
    const { rules } = host.game!;
    const time = now();
    host.room = room;
    host.wakeAt = wakeAt(rules, room);
    for (const viewer of host.viewers) {
      const { seat } = viewer;
      if (!viewer.isAdmitted) continue;
      if (room.isEnded) dismiss(host, viewer, CLOSED.ended, 'The room has ended.');
      else if (seat === null || isSeated(room, seat)) tell(viewer, rules, room, time);
      else dismiss(host, viewer, CLOSED.unseated, 'You have no seat in this room.');
    }
  }

  function replay(host: Hosted, pages: Page[]): void {
    let { room } = host;
    const entries = pages.flatMap((page) => page.entries);
    for (const entry of entries.slice(Math.max(0, entries.findLastIndex(isOpening)))) {
      if (isOpening(entry)) host.game = games.get(entry.setting.lobby.game);
      room = host.game && applyEntry(host.game.rules, room, entry);
    }
    if (!room) return forget(host, CLOSED.ended, 'There is no such room.');
    host.page = pages.at(-1)?.number ?? host.page;
    if (pages.length > 0) show(host, room);
  }

  async function catchUp(): Promise<void> {
    const hosts = [...behind];
    behind.clear();
    const pages = await log.read(hosts).catch((error) => {
      hosts.forEach((host) => behind.add(host));
      throw error;
    });
    for (const host of hosts) guarded(host, () => replay(host, pages.get(host.code) ?? []));
  }

  function settle(host: Hosted, asks: Ask[], { room }: Decision): void {
    for (const { answer } of asks) answer?.(room);
    guarded(host, () => show(host, room));
  }

  async function commit(owesNotice: boolean): Promise<void> {
    const batch: { host: Hosted; asks: Ask[]; decision: Decision }[] = [];
    for (const host of due) {
      if (batch.length === ROOMS_A_COMMIT) break;
      if (behind.has(host)) continue;
      due.delete(host);
      const asks = host.inbox.splice(0);
      const { rules: game, data } = host.game!;
      const commands = asks.map(({ command }) => command);
      const given = { game, data: data(), now: now(), instance, seed, onFault };
      const decision = decide(host.room!, commands, given);
      if (decision.entries.length > 0) batch.push({ host, asks, decision });
      else settle(host, asks, decision);
    }
    if (batch.length === 0 && !owesNotice) return;
    let clashes: string[] | undefined;
    try {
      const pages = batch.map(({ host, decision: { entries, results } }) => ({
        code: host.code,
        number: host.page + 1,
        entries,
        results,
      }));
      clashes = await log.append(pages, peers.notice(pages.map(({ code }) => code)));
    } finally {
      for (const { host, asks, decision } of batch) {
        if (clashes && !clashes.includes(host.code)) {
          host.page++;
          settle(host, asks, decision);
        } else {
          host.inbox.unshift(...asks);
          behind.add(host);
          due.add(host);
        }
      }
    }
  }

  /** Players' messages wait for the database to come back. A request is told that it has not. */
  function failRequests(error: unknown): void {
    for (const host of due) {
      host.inbox.forEach(({ fail }) => fail?.(error));
      host.inbox = host.inbox.filter(({ fail }) => !fail);
    }
  }

  async function work(): Promise<void> {
    // Messages that came together are judged together.
    await new Promise(setImmediate);
    while (behind.size + due.size > 0 || isRegisterDue) {
      const began = performance.now();
      try {
        const isRegistering = isRegisterDue;
        isRegisterDue = false;
        if (behind.size > 0) await catchUp();
        if (isRegistering)
          for (const host of rooms.values()) if (host.room) takeRegister(host, host.room, now());
        await commit(isRegistering);
        const rest = COMMIT_MS - (performance.now() - began);
        if (rest >= 1) await sleep(rest);
      } catch (error) {
        onFault(error);
        failRequests(error);
        if (isClosed) break;
        await sleep(RETRY_MS);
      }
    }
    working = undefined;
  }

  function wake(): void {
    working ??= work();
  }

  /** Brings who counts as present into line with who is connected, and lets go of an idle room. */
  function takeRegister(host: Hosted, room: Room, time: number): void {
    const connected = new Set([...host.viewers].map(({ seat }) => seat));
    for (const { id: by } of room.lobby.seats) {
      const via = room.via[by];
      const isElsewhere = via !== undefined && via !== instance && !peers.isSilent(via, time);
      if (connected.has(by) && via !== instance && !isElsewhere)
        post(host, { command: { kind: 'here', by } });
      if (connected.has(by) || isElsewhere || !via) host.missing.delete(by);
      else if (!host.missing.has(by)) host.missing.set(by, time);
      else if (time - host.missing.get(by)! >= graceMs)
        post(host, { command: { kind: 'away', by, via } });
    }
    // A round with a clock is seen to its end, so that its results are kept.
    const isNeeded = Object.values(room.via).includes(instance) || room.endsAt !== undefined;
    if (connected.size === 0 && !due.has(host) && (room.isEnded || !isNeeded))
      forget(host, CLOSED.ended, '');
  }

  const timers = [
    setInterval(() => {
      const time = now();
      for (const host of rooms.values())
        if (host.wakeAt <= time && !due.has(host)) post(host, { command: LOOK });
    }, TICK_MS),
    setInterval(() => {
      if (rooms.size === 0) return;
      isRegisterDue = true;
      wake();
    }, graceMs / 10),
    setInterval(() => {
      const time = now();
      for (const { viewers } of rooms.values()) for (const viewer of viewers) beat(viewer, time);
    }, BEAT_MS),
  ];

  return {
    ask(code, command) {
      const host = hosted(code);
      // The asker may have heard from another instance what this one has not yet.
      behind.add(host);
      return new Promise((answer, fail) => post(host, { command, answer, fail }));
    },

    connect(code, seat, wire) {
      const host = hosted(code);
      const viewer: Viewer = { seat, wire, count: 0, isAdmitted: false };
      if (!host.allowances.has(seat)) host.allowances.set(seat, allowance());
      const spend = host.allowances.get(seat)!;
      const refuse = (reason: string, why = REFUSED): void => dismiss(host, viewer, why, reason);
      const others = [...host.viewers].filter((other) => other.seat === seat);
      host.viewers.add(viewer);
      if (isClosed) refuse('The server is restarting.', RESTARTING);
      else if (!spend(now(), CONNECTION_COST)) refuse('Too many connections.');
      // A player's oldest is likely dead. Anyone with the code can watch, and may not oust another.
      else if (others.length >= MOST_CONNECTIONS && seat === null) refuse('Too many host screens.');
      else {
        if (others.length >= MOST_CONNECTIONS) dismiss(host, others[0]!, BUSY, 'Too many tabs.');
        behind.add(host);
        const command: Command = seat === null ? LOOK : { kind: 'here', by: seat };
        post(host, { command, answer: () => (viewer.isAdmitted = true) });
      }
      return {
        onMessage(text) {
          if (!host.viewers.has(viewer)) return;
          if (seat === null) return refuse('A host screen only watches.');
          if (!spend(now())) return refuse('Too many messages.');
          const message = readMessage(text);
          if (!message) return refuse('That is not a message of a room.');
          if (host.room && isSpent(host.room, seat, message))
            return refuse('Too many messages in one round.');
          if (host.inbox.length >= MOST_WAITING) return refuse('The room is busy.', BUSY);
          post(host, { command: { kind: 'message', by: seat, message } });
        },
        onClose: () => void host.viewers.delete(viewer),
      };
    },

    hear(notice) {
      const codes = notice ? peers.hear(notice, now()) : 'all';
      for (const code of codes === 'all' ? rooms.keys() : codes)
        if (rooms.has(code)) behind.add(rooms.get(code)!);
      if (behind.size > 0 && !isClosed) wake();
    },

    size: () => rooms.size,

    async close() {
      isClosed = true;
      timers.forEach(clearInterval);
      for (const host of rooms.values())
        host.viewers.forEach((viewer) =>
          dismiss(host, viewer, RESTARTING, 'The server is restarting.'),
        );
      await working;
    },
  };
}
