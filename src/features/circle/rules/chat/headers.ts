import { memoize } from '../memoize.ts';
import { DATE, enclosedStampKind, HAS_DATE, stampKind, TIME, type StampKind } from './stamps.ts';

/** The start of a message: who sent it and when. */
export interface Header {
  /** Headers of one layout come from one app, and are believed once the first of them is. */
  layout: string;
  trust: number;
  /** Null where the line is the app's own. */
  name: string | null;
  stamp: string;
  /** Where the message's own words begin in the line. */
  bodyAt: number;
}

/** How unlikely it is that a line of this shape is ordinary talk. */
export const TRUST = { loose: 1, marked: 2, certain: 3 };

/** Slack sets the time off by spaces, on the name's line or the next. */
export const INDENTED = 'name  stamp';
export const DISCORD = 'name—stamp';
/** Teams gives the time and the name a line of their own, and leaves out today's date. */
export const NAME_ABOVE = '[stamp] name, then words';

/** No header is longer, which keeps the work for a line constant. */
export const HEADER_LENGTH = 200;

const HALF_DAY = String.raw`(?: ?[ap]\.? ?m\.?(?![a-z]))?`;
const HALF_DAY_FIRST = '(?:[오上下中午凌早晚].|[ap]m) ?';
const BRACKETED = /^\s{0,4}[[(]([^\])]{4,56})[\])]:? {0,2}(?:[-–] )?/;
const DASHED = /^(.{4,56}?) [-–—|] /;
const RUN_ON = new RegExp(
  String.raw`^"?(${DATE}[.日일]?"?[, T\t]{1,2}"?(?:${HALF_DAY_FIRST})?${TIME}${HALF_DAY}(?:Z|[+-]\d\d:?\d\d)?)"?([:,;]? |[,;\t])`,
  'i',
);
const WORDED = new RegExp(
  String.raw`^([^:]{4,28}\b20\d\d\b[^:]{1,8}?${TIME}${HALF_DAY})([:,]? )`,
  'i',
);
const TIMED = new RegExp(String.raw`^((?:${HALF_DAY_FIRST})?${TIME}${HALF_DAY})([\t ])`, 'i');
const SENDER = /^(?:<([^<>]{1,60})> |(.{1,80}?)(?::(?: |$)|：))/;
const COLUMN = /^"?([^\t,;"]{1,60})"?[\t,;](?:"?\+?\d{6,15}"?[,;])?"?/;
const TABBED = /^"?([^\t]{1,60}?)"?\t(?:"?\+?\d{6,15}"?\t)?"?/;
const HOLDS_RESULT = /\d ?[\dX]\/\d|https?$/;

/** An odd quote means that the colon is inside a system line's quoted subject. */
const opensQuote = (name: string): boolean => / ["“„«][^"”“»]*$/.test(name);

function withSender(
  line: string,
  at: number,
  stamp: string,
  layout: string,
  trust: number,
  sender = SENDER,
): Header {
  const match = sender.exec(line.slice(at));
  const name = match?.[1] ?? match?.[2];
  return name === undefined || HOLDS_RESULT.test(name) || opensQuote(name)
    ? { layout, trust, name: null, stamp, bodyAt: at }
    : { layout, trust, name, stamp, bodyAt: at + match![0].length };
}

export const trustOf = (kind: StampKind, partial: number): number =>
  kind === 'dated' ? TRUST.certain : partial;

const MARKED_OFF = [
  { shape: BRACKETED, layout: '[stamp] name', partial: TRUST.marked },
  { shape: DASHED, layout: 'stamp - name', partial: TRUST.loose },
];

/** WhatsApp, Signal, LINE, Viber, KakaoTalk, Teams and IRC put the time before the name. */
export function stampFirst(line: string): Header | null {
  for (const { shape, layout, partial } of MARKED_OFF) {
    const match = shape.exec(line);
    const kind = match && enclosedStampKind(match[1]!);
    if (!kind) continue;
    const header = withSender(line, match[0].length, match[1]!, layout, trustOf(kind, partial));
    if (header.name !== null) return header;
    const rest = line.slice(header.bodyAt).trim();
    if (rest === '') return null;
    const nameAlone =
      shape === BRACKETED &&
      /^[^/:]{1,40}$/.test(rest) &&
      !/\p{L} (?:#\d|\d[,. ]?\d\d)/u.test(rest);
    if (!nameAlone) return kind === 'dated' ? header : null;
    return { ...header, name: rest, layout: NAME_ABOVE, trust: trustOf(kind, TRUST.loose) };
  }
  const worded = WORDED.exec(line);
  const dated = RUN_ON.exec(line) ?? (worded && stampKind(worded[1]!) ? worded : null);
  const match = dated ?? TIMED.exec(line);
  if (!match) return null;
  const inColumns = !match[2]!.endsWith(' ');
  const trust = dated ? TRUST.certain : inColumns ? TRUST.marked : TRUST.loose;
  const header = withSender(
    line,
    match[0].length,
    match[1]!,
    'stamp name',
    trust,
    match[2] === '\t' ? TABBED : inColumns ? COLUMN : SENDER,
  );
  // "Hana Lind  9:13 AM" never starts with a figure, but "9:13 AM: see you" has no sender.
  return header.name === null || /^[ap]m$/i.test(header.name) ? null : header;
}

const NAME_THEN_BRACKET =
  /^(?:\[([^\]]{1,60})\] |(.{1,80}?)(,?) {0,2})[[(]([^\]()]{4,56}?)(?: \([^()]{4,56}\))?[\])](?::? |:?$)/;
const DISCORD_TAGS =
  /(?:(?: ?\[[^\]]{1,6}\])?,? ?Role icon,.*| ?\[[^\]]{1,6}\],| (?:APP|BOT|OP)|,) *$/;
/** A mark between name and time is tried before a mere space, which may be inside the name. */
const SEPARATORS = [
  / ?— ?| [-–·•|] |, |\t| {2,}/g,
  /(?<!\d) |(?<=\d) (?=\d{1,4}[:./]\d)|(?<=\p{Ll})(?=Today|Yesterday|\d\d?:\d\d)/gu,
];
const MOST_SPLITS = 6;
const ENDS_LIKE_STAMP = new RegExp(String.raw`(?:${TIME}|${DATE})[^\d]{0,12}$`);

/** Discord adds a server tag, a role or a badge after the name. */
export const withoutTags = memoize((name) => name.trim().replace(DISCORD_TAGS, ''));

function layoutOf(separator: string, kind: StampKind): Pick<Header, 'layout' | 'trust'> {
  if (separator.includes('—')) return { layout: DISCORD, trust: trustOf(kind, TRUST.marked) };
  if (/^(?:\t| {2})/.test(separator)) return { layout: INDENTED, trust: TRUST.marked };
  return { layout: `name${separator}stamp`, trust: TRUST.loose };
}

/** Telegram, Discord, Slack, Google Chat and WeChat put the time after the name. */
export function nameFirst(line: string): Header | null {
  const bracket = /[\])]/.test(line) ? NAME_THEN_BRACKET.exec(line) : null;
  const bracketKind = bracket && enclosedStampKind(bracket[4]!);
  if (bracketKind) {
    const name = bracket[1] ?? bracket[2]!;
    // People write "see you (Friday 19:30)" too.
    const inParentheses = HAS_DATE.test(bracket[4]!)
      ? trustOf(bracketKind, TRUST.loose)
      : TRUST.loose;
    const trust = line.includes('[') ? trustOf(bracketKind, TRUST.marked) : inParentheses;
    if (HOLDS_RESULT.test(name)) return null;
    return { layout: 'name [stamp]', trust, name, stamp: bracket[4]!, bodyAt: bracket[0].length };
  }
  const text = line.trim();
  if (text.length > 120 || !ENDS_LIKE_STAMP.test(text.slice(-32))) return null;
  for (const separator of SEPARATORS) {
    separator.lastIndex = 1;
    for (let tries = 0, split; tries < MOST_SPLITS && (split = separator.exec(text)); tries++) {
      const stamp = text.slice(separator.lastIndex).trim();
      const kind = stampKind(stamp);
      if (split[0] === '') separator.lastIndex++;
      if (!kind) continue;
      const name = withoutTags(text.slice(0, split.index));
      return HOLDS_RESULT.test(name)
        ? null
        : { name, stamp, bodyAt: line.length, ...layoutOf(split[0], kind) };
    }
  }
  return null;
}

const STAMP_ALONE =
  /^(\s*)(?::[a-z\d_+-]{2,40}:(\s*))?((?:,? ?Role icon,[^—]*|(?:APP|BOT|OP) ?)?— ?)?\[?([^[\]]{4,56})\]?$/;
const READ_RECEIPT = / \((?:Read|Delivered) [^()]*\)$/;
const TIME_AGO = /^(?:just now|(?:an?|\d{1,2}) \p{L}{3,8} ago)$/iu;

export interface LoneStamp {
  stamp: string;
  kind: StampKind;
  lead: 'dash' | 'indent' | null;
}

/** A line that holds only a time: the end of a header, or the start of a follow-on message. */
export function loneStamp(line: string): LoneStamp | null {
  const match = line.length <= 160 && STAMP_ALONE.exec(line.trimEnd().replace(READ_RECEIPT, ''));
  if (!match) return null;
  const [, indent, afterStatus, dash, stamp = ''] = match;
  const kind = stampKind(stamp) ?? (TIME_AGO.test(stamp) ? 'partial' : null);
  const indented = indent !== '' || afterStatus !== undefined;
  return kind && { stamp, kind, lead: dash ? 'dash' : indented ? 'indent' : null };
}

/** Whether a line is worth a closer look: every stamp has figures round a mark, or is "… ago". */
export const mayHoldStamp = (line: string): boolean =>
  /\d[:.：h時时点點시年년-] ?\d\d|\d h \d|\d[/.-] ?\d\d?[/.-]| ago$|just now$/i.test(line);

/** `Name: words`, `Name:` or `<Name> words`, with no time to vouch for it. */
export function colonName(line: string): { name: string; bodyAt: number } | null {
  const quote = line.startsWith('> ') && line.trimEnd().endsWith(':') ? 2 : 0;
  const match = SENDER.exec(line.slice(quote));
  if (!match) return null;
  const name = (match[1] ?? match[2]!).trim().replace(/ (?:says|wrote)$/, '');
  return { name, bodyAt: quote + match[0].length };
}

const LABEL =
  /^(?:[-*•] )?(?:\[([^\]]{1,60})\]:? ?|["*]{0,2}(.{1,60}?)["*]{0,2}(:\*{0,2} ?| [-–—] |\t"?|[,;]"))/;

/** Whatever is set off at the start of a line, as in a scorekeeper's notes. */
export function leadingLabel(
  line: string,
): { name: string; bodyAt: number; byColon: boolean } | null {
  const match = LABEL.exec(line);
  return (
    match && {
      name: (match[1] ?? match[2]!).trim(),
      bodyAt: match[0].length,
      byColon: match[3]?.[0] === ':',
    }
  );
}
