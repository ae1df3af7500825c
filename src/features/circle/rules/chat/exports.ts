import { attempt } from '../../../../core/attempt.ts';
import { isObject } from '../../../../core/json.ts';

/** A message of an export that says outright who wrote it. */
export interface Post {
  name: string | null;
  stamp: string;
  text: string;
}

const field = (value: unknown, ...path: string[]): unknown =>
  path.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);

const firstText = (...values: unknown[]): string | undefined =>
  values.find((value): value is string => typeof value === 'string' && value !== '');

/** Telegram splits a text into strings and `{ type, text }` pieces wherever it has a link or a style. */
function joined(text: unknown): unknown {
  if (!Array.isArray(text)) return text;
  return text.map((piece: unknown) => firstText(piece, field(piece, 'text')) ?? '').join('');
}

/** Messenger and Instagram write each UTF-8 byte as a character of its own. */
const fromBytes = (text: string): string =>
  attempt(() =>
    decodeURIComponent(
      text.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`),
    ),
  ) ?? text;

function toPost(message: Record<string, unknown>): Post | null {
  const text = firstText(
    joined(message.text),
    joined(message.text_entities),
    message.content,
    message.body,
  );
  if (text === undefined || message.type === 'service') return null;
  const stamp = firstText(message.date, message.timestamp, message.created_date) ?? '';
  if (typeof message.sender_name === 'string') {
    return { name: fromBytes(message.sender_name), stamp, text: fromBytes(text) };
  }
  const name = firstText(
    message.forwarded_from,
    message.from,
    field(message, 'author', 'nickname'),
    field(message, 'author', 'name'),
    field(message, 'user_profile', 'real_name'),
    field(message, 'creator', 'name'),
    message.author,
    message.sender,
    message.name,
    message.user,
  );
  return { name: name ?? null, stamp, text };
}

function messagesOf(data: unknown): unknown[] {
  const chats = field(data, 'chats', 'list');
  const lists = Array.isArray(chats)
    ? chats.map((chat) => field(chat, 'messages'))
    : [field(data, 'messages') ?? data];
  return lists.flatMap((list) => (Array.isArray(list) ? list : []));
}

function jsonPosts(text: string): Post[] | 'damaged' {
  const data: unknown = attempt(() => JSON.parse(text));
  if (data === undefined) return 'damaged';
  const messages = messagesOf(data);
  // Messenger and Instagram put the newest first.
  if (Number(field(messages[0], 'timestamp_ms')) > Number(field(messages.at(-1), 'timestamp_ms')))
    messages.reverse();
  return messages.flatMap((message) => (isObject(message) && toPost(message)) || []);
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const withoutMarkup = (html: string): string =>
  html
    .replaceAll('<br>', '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(amp|lt|gt|quot|apos);/g, (_, name: string) => ENTITIES[name]!);

/** Telegram's web-page export. A follow-on message has no name of its own. */
function htmlPosts(html: string): Post[] {
  const posts: Post[] = [];
  let name: string | null = null;
  for (const block of html.split('<div class="')) {
    const content = block.slice(block.indexOf('>') + 1).split('</div>', 1)[0]!;
    if (block.startsWith('from_name"')) name = withoutMarkup(content.split('<span', 1)[0]!);
    if (block.startsWith('text"')) posts.push({ name, stamp: '', text: withoutMarkup(content) });
  }
  return posts;
}

/** The messages of a JSON or HTML export, or null for any other text. */
export function exportedPosts(text: string): Post[] | 'damaged' | null {
  const start = text.slice(0, 200).trimStart();
  // Pasted JSON may come in a code fence, or below a comment.
  const above = /^(?:(?:```|\/\/|#).*\s+)?(?=(?:\[\s*)?\{\s*")/.exec(start)?.[0];
  if (above !== undefined) {
    const json = text.trim().slice(above.length);
    return jsonPosts(json.endsWith('```') ? json.slice(0, -3) : json);
  }
  const isTelegramPage = /^<!doctype html/i.test(start) && text.includes('<div class="from_name">');
  return isTelegramPage ? htmlPosts(text) : null;
}
