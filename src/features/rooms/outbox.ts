import * as v from 'valibot';
import { messageSchema, type Message } from '../../core/room-protocol.ts';
import { finite } from '../../core/schema.ts';
import { store } from '../../store/index.ts';
import type { LinkOptions } from './link.ts';

const KEPT_MS = 24 * 60 * 60 * 1000;

const kept = store.value(
  'roomOutbox',
  [],
  v.array(v.object({ code: v.string(), at: finite, message: messageSchema })),
);

const idOf = ({ sender, n }: Message): string => `${sender}.${n}`;

/** Keeps a room's unanswered messages through a reload, beside those of other tabs and rooms. */
export async function openOutbox(code: string): Promise<Pick<LinkOptions, 'leftOver' | 'keep'>> {
  const leftOver = (await kept.read()).flatMap((row) => (row.code === code ? row.message : []));
  let last: readonly Message[] = leftOver;
  return {
    leftOver,
    keep(outbox) {
      const at = Date.now();
      const answered = last.filter((message) => !outbox.includes(message)).map(idOf);
      const added = outbox.filter((message) => !last.includes(message));
      last = outbox;
      kept.save([
        ...kept
          .peek()
          .filter((row) => at - row.at < KEPT_MS && !answered.includes(idOf(row.message))),
        ...added.map((message) => ({ code, at, message })),
      ]);
    },
  };
}
