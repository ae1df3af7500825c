import { attempt } from '../../../../core/attempt.ts';
import { isObject } from '../../../../core/json.ts';
import { groupBy } from '../../../../core/lists.ts';

/** A message of an export that says outright who wrote it. */
export interface Post {
  name: string | null;
  /** The writer's id in the app. */
  id?: string;
  stamp: string;
  text: string;
}

/** The name behind each id. One file of an export may name the people of another. */
export type People = Map<string, string>;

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

const NAME_KEYS = [
  'nickname',
  'global_name',
  'real_name',
  'displayName',
  'display_name',
  'name',
  'username',
];
/** Where the apps keep a message's writer, as a name or as an object that holds one. */
const WRITER_KEYS = [
  'from',
  'author',
  'user_profile',
  'creator',
  'sender',
  'senderName',
  'sourceName',
  'user_name',
  'username',
  'name',
];

const nameOf = (person: unknown): string | undefined =>
  isObject(person)
    ? firstText(...NAME_KEYS.map((key) => person[key] ?? field(person.user, key)))
    : firstText(person);

function learn(people: People, id: unknown, name: string | undefined): void {
  if (typeof id === 'string' && name) people.set(id, name);
}

function toPost(message: Record<string, unknown>, people: People): Post | null {
  const { content, body, mentions } = message;
  const text = firstText(
    joined(message.text),
    joined(message.text_entities),
    content,
    body,
    message.message,
    field(content, 'body'),
    field(body, 'content'),
  );
  // Slack's list of users.
  if (message.profile) learn(people, message.id, nameOf(message));
  for (const person of Array.isArray(mentions) ? mentions : [])
    learn(people, field(person, 'id'), nameOf(person));
  if (text === undefined || message.type === 'service') return null;
  const stamp = firstText(message.date, message.timestamp, message.created_date) ?? '';
  if (typeof message.sender_name === 'string') {
    return { name: fromBytes(message.sender_name), stamp, text: fromBytes(text) };
  }
  if ('forwarded_from' in message)
    return { name: nameOf(message.forwarded_from) ?? null, stamp, text };
  const name = nameOf(message[WRITER_KEYS.find((key) => nameOf(message[key])) ?? 'from']);
  const id = firstText(message.from_id, field(message, 'author', 'id'), message.user);
  learn(people, id, name);
  return { name: name ?? null, id, stamp, text };
}

function messagesOf(data: unknown): unknown[] {
  if (Array.isArray(data)) return data;
  const chats = field(data, 'chats', 'list');
  if (Array.isArray(chats)) return chats.flatMap((chat) => field(chat, 'messages'));
  const messages = field(data, 'messages');
  return Array.isArray(messages) ? messages : [data];
}

/** One document, or one on each line. */
const parsed = (text: string): unknown =>
  attempt(() => JSON.parse(text)) ??
  attempt(() =>
    text
      .trim()
      .split(/\s*\n\s*/)
      .map((line): unknown => JSON.parse(line)),
  );

function jsonPosts(text: string, people: People): Post[] | null {
  const data = parsed(text);
  if (data === undefined) return null;
  const messages = messagesOf(data);
  // Messenger and Instagram put the newest first.
  if (Number(field(messages[0], 'timestamp_ms')) > Number(field(messages.at(-1), 'timestamp_ms')))
    messages.reverse();
  return messages.flatMap((message) => (isObject(message) && toPost(message, people)) || []);
}

/** Tells two people of one name apart by the ends of their ids. */
export function distinctNames(people: People, writers: Set<string | undefined>): People {
  const byName = groupBy(
    [...people].filter(([id]) => writers.has(id)),
    ([, name]) => name,
  );
  return new Map(
    [...people].map(([id, name]) => [
      id,
      byName.get(name)?.[1] ? `${name} (${id.slice(-4)})` : name,
    ]),
  );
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

/** The messages of a JSON or HTML export, null if it is damaged, or any other text as it is. */
export function exportedPosts(text: string, people: People): Post[] | string | null {
  const start = text.slice(0, 200).trimStart();
  // Pasted JSON may come in a code fence, or below a comment.
  const above = /^(?:(?:```|\/\/|#).*\s+)?(?=(?:\[\s*)?\{\s*")/.exec(start)?.[0];
  if (above !== undefined) {
    const json = text.trim().slice(above.length);
    return jsonPosts(json.endsWith('```') ? json.slice(0, -3) : json, people);
  }
  const isTelegramPage = /^<!doctype html/i.test(start) && text.includes('<div class="from_name">');
  return isTelegramPage ? htmlPosts(text) : text;
}
