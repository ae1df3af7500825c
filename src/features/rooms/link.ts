import type { Refusal } from '../../core/game.ts';
import { patched } from '../../core/patch.ts';
import {
  BEAT_MS,
  CLOSED,
  WINDOW,
  type Act,
  type Message,
  type Picture,
  type Update,
} from '../../core/room-protocol.ts';

// A page's end of a room's socket. It knows no DOM, so tests and benchmarks run it in Node.

export interface Line {
  send(text: string): void;
  close(): void;
}

export interface LineEvents {
  onText(text: string): void;
  onClose(code: number): void;
}

export interface LinkOptions {
  dial(events: LineEvents): Line;
  sender: string;
  /** Messages that an earlier load of the page had no answer to. */
  leftOver: readonly Message[];
  /** Keeps the outbox where a reload will find it. */
  keep(outbox: readonly Message[]): void;
  /** The picture, the outbox or the connection has changed. */
  onChange(): void;
  onRefusal(why: Refusal, act: Act): void;
  /** The room has ended or the seat has gone, and the link is closed. */
  onShutOut(): void;
  /** The first wait before connecting again. Other waits are multiples of it. */
  retryMs?: number;
}

export interface Link {
  readonly picture: Picture | undefined;
  /** What has been sent, or waits to be, and has had no answer. */
  readonly outbox: readonly Message[];
  readonly isConnected: boolean;
  now(): number;
  /** Resolves when the server has stored its verdict. */
  send(act: Act): Promise<Refusal | null>;
  /** Connects afresh, as when a phone wakes and its socket may be dead. */
  redial(): void;
  close(): void;
}

const MOST_KEPT = 200;
const RETRY_MS = 250;
const LONGEST_RETRY = 16;
/** An answer is overdue after this many waits. */
const OVERDUE = 16;

export function openLink(options: LinkOptions): Link {
  const { sender, retryMs = RETRY_MS } = options;
  const answers = new Map<Message, (why: Refusal | null) => void>();
  let outbox = [...options.leftOver];
  let picture: Picture | undefined;
  let line: Line | undefined;
  let lastNumber = 0;
  let failures = 0;
  /** On this line: the updates had, and the messages sent with when. */
  let count = 0;
  let sent = new Map<Message, number>();
  let heardAt = 0;
  /** The server's clock less the page's steady one. */
  let offset = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;

  function flush(): void {
    if (count === 0) return;
    for (const message of outbox.slice(0, WINDOW)) {
      // The server orders each sender's own, so what a reload left over must be answered first.
      if (message.sender !== outbox[0]!.sender) break;
      if (sent.has(message)) continue;
      sent.set(message, performance.now());
      line?.send(JSON.stringify(message));
    }
  }

  function takeVerdicts({ receipts: { done, refused } }: Picture): void {
    // What was left over from another seat follows nothing, and would wait for ever.
    const isOrphan = (from: string): boolean =>
      from !== sender && outbox.find((first) => first.sender === from)!.n > (done[from] ?? 0) + 1;
    const judged = outbox.filter(({ sender, n }) => n <= (done[sender] ?? 0) || isOrphan(sender));
    if (judged.length === 0) return;
    outbox = outbox.filter((message) => !judged.includes(message));
    options.keep(outbox);
    for (const message of judged) {
      const why = refused.find(
        ({ sender, n }) => sender === message.sender && n === message.n,
      )?.why;
      answers.get(message)?.(why ?? null);
      answers.delete(message);
      sent.delete(message);
      // Listeners are first told of the picture that the refusal belongs to.
      if (why) queueMicrotask(() => options.onRefusal(why, message.act));
    }
  }

  function onText(text: string): void {
    const [number, now, patch] = JSON.parse(text) as Update;
    if (number <= count) return;
    // A patch is no use without the one before it.
    if (number > count + 1) return hangUp();
    count = number;
    failures = 0;
    heardAt = performance.now();
    // The update that took least time on its way gives the truest clock.
    offset = count === 1 ? now - heardAt : Math.max(offset, now - heardAt);
    if (!patch) return;
    picture = patched(picture!, patch);
    takeVerdicts(picture);
    flush();
    options.onChange();
  }

  function drop(): void {
    const last = line;
    [line, count, sent] = [undefined, 0, new Map()];
    clearTimeout(retry);
    last?.close();
  }

  function hangUp(): void {
    drop();
    // Spread out, so that a restarted server is not met by everyone at once.
    const wait = retryMs * Math.min(2 ** failures++, LONGEST_RETRY) * (0.5 + Math.random() / 2);
    retry = setTimeout(dial, wait);
    options.onChange();
  }

  function dial(): void {
    if (isClosed) return;
    drop();
    heardAt = performance.now();
    const own: Line = (line = options.dial({
      onText: (text) => line === own && onText(text),
      onClose(code) {
        if (line !== own) return;
        if (code !== CLOSED.ended && code !== CLOSED.unseated) return hangUp();
        close();
        options.onShutOut();
      },
    }));
  }

  // A connection that has died can look open for minutes.
  const watch = setInterval(() => {
    const time = performance.now();
    const [oldest = time] = sent.values();
    const isOverdue = time - oldest > OVERDUE * retryMs;
    if (line && (isOverdue || time - heardAt > (2.5 * BEAT_MS * retryMs) / RETRY_MS)) hangUp();
  }, 2 * retryMs);

  function close(): void {
    isClosed = true;
    clearInterval(watch);
    drop();
  }

  dial();

  return {
    get picture() {
      return picture;
    },
    get outbox() {
      return outbox;
    },
    get isConnected() {
      return count > 0;
    },
    now: () => Math.round(performance.now() + offset),
    send(act) {
      if (outbox.length >= MOST_KEPT) {
        options.onRefusal({ kind: 'outboxFull' }, act);
        return Promise.resolve({ kind: 'outboxFull' });
      }
      const message = { sender, n: ++lastNumber, round: picture?.lobby.round ?? 0, act };
      const answer = new Promise<Refusal | null>((resolve) => answers.set(message, resolve));
      outbox = [...outbox, message];
      options.keep(outbox);
      flush();
      options.onChange();
      return answer;
    },
    redial: dial,
    close,
  };
}
