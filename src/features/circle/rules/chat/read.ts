import { addDays, type Day } from '../../../../core/calendar.ts';
import { RECAP_GAME, type CircleGame } from '../games.ts';
import { clean, TILE } from './clean.ts';
import { closesQuote, doubt, leavesQuoteOpen, type SkipReason } from './doubt.ts';
import { distinctNames, exportedPosts, type People, type Post } from './exports.ts';
import { eachLine, type Tail } from './lines.ts';
import { tidyName } from './names.ts';
import { readRecap, type Reading, type Share } from './shares.ts';
import { followSpeakers, type Message } from './speakers.ts';
import { dayOfPuzzle, dayOfStamp, orderOf, type DateOrder } from './stamps.ts';

export interface ChatResult extends Share {
  player: string | null;
  game: string;
  /** The puzzle's day, for a result that has no number. */
  date?: Day;
}

/** Something that looked like a result and was not taken as one. */
export interface Skipped {
  player: string | null;
  reason: SkipReason;
  excerpt: string;
}

/** A result as Circle needs it: `bare` is one that lacks its grid, and a name keeps its tilde. */
export type Found = ChatResult & { bare?: true };

export interface ChatReading<Result = ChatResult> {
  results: Result[];
  /** The first few hundred of `skippedCount`. */
  skipped: Skipped[];
  skippedCount: number;
}

const SKIPPED_LIMIT = 300;
const EXCERPT_LENGTH = 80;
/** So many lines of words may stand between a result's first line and its grid. */
const LINES_BEFORE_GRID = 3;
const MOST_COMPARED = 20;
const GRID_ROW = new RegExp(`^ {0,4}(?:${TILE}\\ufe0f? ?){4}`, 'u');
const WORD_CHARACTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Most shares have only the three fields, and copying those by name is far quicker than a spread. */
function resultOf(player: string | null, game: string, share: Share): ChatResult {
  const { number, tries, hard, unit, strict } = share;
  return unit || strict ? { player, game, ...share } : { player, game, number, tries, hard };
}

const contradicts = (one: ChatResult, other: ChatResult): boolean =>
  one.number !== null &&
  one.number === other.number &&
  one.game === other.game &&
  one.tries !== other.tries;

/** Finds every result in the texts of a chat. `today` dates stamps such as "Yesterday at 9:15". */
export function readResults(
  texts: (string | Post[])[],
  games: readonly CircleGame[],
  today?: Day,
): ChatReading<Found> {
  const found: ChatReading<Found> = { results: [], skipped: [], skippedCount: 0 };
  const people: People = new Map();
  const chats = texts.map((text) =>
    typeof text === 'string' ? exportedPosts(text, people) : text,
  );
  const posts = chats.flatMap((chat) => (Array.isArray(chat) ? chat : []));
  const names = distinctNames(people, new Set(posts.map(({ id }) => id)));
  for (const chat of chats) readInto(found, chat, games, names, today);
  return found;
}

function readInto(
  found: ChatReading<Found>,
  chat: string | Post[] | null,
  games: readonly CircleGame[],
  people: People,
  today?: Day,
): void {
  const byCue = games
    .flatMap((game) => game.cues.map((cue) => ({ cue: clean(cue).toLowerCase(), game })))
    .sort((one, other) => other.cue.length - one.cue.length);
  const cues = new RegExp(byCue.map(({ cue }) => `(${escaped(cue)})`).join('|'), 'gi');
  const gameNames = new Set(byCue.map(({ cue }) => cue));
  /** Dates wait for the end, when the whole chat has shown whether it writes day or month first. */
  const undated: { result: ChatResult; message: Message; written?: string }[] = [];
  let order: DateOrder | undefined;
  let message: Message | undefined;
  let above = '';
  let linesSinceShare = Infinity;
  let inQuote = false;
  /** The message's results so far. Two for one puzzle mean that a change of writer was missed. */
  let inMessage: ChatResult[] = [];
  let isMuddled = false;

  function skip(player: string | null, reason: SkipReason, excerpt: string): void {
    if (found.skippedCount++ >= SKIPPED_LIMIT) return;
    found.skipped.push({ player, reason, excerpt: excerpt.slice(0, EXCERPT_LENGTH).trim() });
  }

  function keep(result: ChatResult, from: Message, written?: string): void {
    const last = undated.at(-1);
    // The Mini's sentence and its link tell of one round.
    if (written && last?.written && last.message === from && last.result.tries === result.tries) {
      const isLink = /^\d{4}-/.test(written);
      if (isLink && !/^\d{4}-/.test(last.written)) return void (last.written = written);
    }
    found.results.push(result);
    if (result.number === null) undated.push({ result, message: from, written });
  }

  function enter(from: Message): void {
    if (from === message) return;
    if (!order && from.stamp !== message?.stamp) order = orderOf(from.stamp);
    message = from;
    linesSinceShare = Infinity;
    inQuote = isMuddled = false;
    inMessage = [];
  }

  function take(game: CircleGame, reading: Reading, from: Message, isUnsure: boolean): void {
    const result: Found = resultOf(from.player, game.id, reading.share);
    if (reading.bare && !reading.share.unit) result.bare = true;
    isMuddled ||= inMessage.some((other) => contradicts(result, other));
    if (isUnsure || isMuddled) result.player = null;
    else if (inMessage.push(result) > MOST_COMPARED) inMessage.shift();
    keep(result, from, reading.written);
  }

  function readShares(line: string, tail: Tail, author: () => Message): void {
    cues.lastIndex = 0;
    for (let hit = cues.exec(line); hit; hit = cues.exec(line)) {
      const { game } = byCue[hit.indexOf(hit[0], 1) - 1]!;
      const before = line.slice(Math.max(0, hit.index - EXCERPT_LENGTH), hit.index);
      if (before !== '' && WORD_CHARACTER.test(before.at(-1)!)) continue;
      const after = line.slice(cues.lastIndex, cues.lastIndex + 2 * EXCERPT_LENGTH);
      const reading = game.read(tail(line.length - cues.lastIndex), before);
      if (!reading) continue;
      const from = author();
      enter(from);
      linesSinceShare = 0;
      const context = { before, after, above, inQuote };
      const reason = reading === 'damaged' ? reading : doubt(game, reading, context);
      if (reason && reason !== 'unsure')
        skip(from.player, reason, before.slice(-40) + hit[0] + after);
      else if (reading !== 'damaged') take(game, reading, from, reason === 'unsure');
    }
  }

  function readLine(line: string, tail: Tail, from: Message, author: () => Message): void {
    if (from !== message) above = '';
    enter(from);
    if (line === '') return;
    if (GRID_ROW.test(line)) {
      if (linesSinceShare > LINES_BEFORE_GRID) skip(from.player, 'otherGame', above || line);
      linesSinceShare = 0;
    } else linesSinceShare++;
    const recap = line.includes('@') ? readRecap(line) : null;
    for (const name of recap?.names ?? []) {
      keep({ player: tidyName(name), game: RECAP_GAME, ...recap!.share }, from);
    }
    readShares(line, tail, author);
    inQuote = above === '' ? leavesQuoteOpen(line) : inQuote && !closesQuote(line);
    above = line;
  }

  if (chat === null) skip(null, 'damagedExport', '');
  else if (Array.isArray(chat)) {
    for (const { name, id, stamp, text } of chat) {
      const writer = people.get(id ?? '') ?? name ?? id ?? '';
      const from = { player: tidyName(clean(writer)), stamp: stamp.slice(0, 60) };
      const words = text.replace(/<@!?(\w+)>/g, (_, id: string) => `@${people.get(id) ?? id}`);
      eachLine(words, (line, tail) => readLine(line, tail, from, () => from));
    }
  } else {
    const opening = new RegExp(`^(?:🙂 |https?://(?:www\\.)?)?(?:${cues.source})`, 'i');
    const speakers = followSpeakers({
      isGameName: (name) => gameNames.has(name.toLowerCase()),
      opensResult: (words) => opening.test(words),
    });
    eachLine(chat, (line, tail) => {
      const words = speakers.take(line);
      readLine(words, tail, speakers.current(), speakers.author);
    });
  }

  for (const { result, message, written } of undated) {
    const sent = dayOfStamp(message.stamp, order, today);
    // A recap tells of the day before it was posted.
    const date = written === undefined ? sent && addDays(sent, -1) : dayOfPuzzle(written, sent);
    if (date) result.date = date;
  }
}
