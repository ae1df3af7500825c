import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { refuse, type Route } from './route.ts';

export const MOST_BYTES = 16_384;

async function readJson(incoming: IncomingMessage, mostBytes: number): Promise<unknown> {
  const tooLarge = (): never => refuse(413, 'tooLarge', `The body is over ${mostBytes} bytes.`);
  if (Number(incoming.headers['content-length']) > mostBytes) tooLarge();
  // No form can send this type, and another site's script would have to ask first.
  if (!incoming.headers['content-type']?.startsWith('application/json'))
    refuse(415, 'notJson', 'The Content-Type must be application/json.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      if ((size += chunk.length) > mostBytes) break;
      chunks.push(chunk);
    }
    if (size <= mostBytes) return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    refuse(400, 'notJson', 'The body is not whole JSON.');
  }
  return tooLarge();
}

/** What a request gives its route, checked by the route's schema. */
export async function readInput(
  { method, input, mostBytes = MOST_BYTES }: Route,
  incoming: IncomingMessage,
  query: () => Record<string, string>,
): Promise<unknown> {
  if (!input) return undefined;
  const given = method === 'GET' ? query() : await readJson(incoming, mostBytes);
  const read = v.safeParse(input, given, { abortEarly: true });
  if (read.success) return read.output;
  const [issue] = read.issues;
  const field = v.getDotPath(issue) ?? 'body';
  return refuse(400, 'invalid', `${field}: ${issue.message}`.slice(0, 300), { field });
}
