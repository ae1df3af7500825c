import { TILE } from './clean.ts';
import {
  colonName,
  DISCORD,
  HEADER_LENGTH,
  INDENTED,
  leadingLabel,
  loneStamp,
  mayHoldStamp,
  NAME_ABOVE,
  nameFirst,
  stampFirst,
  TRUST,
  trustOf,
  withoutTags,
  type Header,
  type LoneStamp,
} from './headers.ts';
import {
  isPhoneNumber,
  NAME_LIMIT,
  nameLikeness,
  talkShare,
  tidyName,
  type Likeness,
} from './names.ts';

export interface Message {
  player: string | null;
  stamp: string;
}

/** Follows who is speaking through a chat's lines, whatever app they came from. */
export interface Speakers {
  /** Takes the next line, and gives the part of it that somebody wrote. */
  take(line: string): string;
  /** The message that the last line belongs to. */
  current(): Message;
  /** The same, for a line that holds a result, which settles a name that was in doubt. */
  author(): Message;
}

const STARTS_WITH_TILE = new RegExp(`^\\s{0,4}(?:${TILE}|💡)`, 'u');
/** What Discord and Slack put between a name and its time. */
const BADGE = /^(?:APP|BOT|OP|—|,|\[[^\]]{1,6}\],?|,? ?Role icon,.*|:[a-z\d_+-]{2,40}:)$/;
const FORWARDED = /^\[Forwarded from (.{1,60})\]$/;
const CAPITALISED = /^\p{Lu}\S*(?: \p{Lu}\S*)*$/u;
const NO_WORDS = { text: '', opensBlock: true, blankAfter: true, badge: '' };
const ABOVE = 'stamp, then name';
const TO_THE_SECOND = /\d:\d\d:\d\d/;
const BELOW = 'name, then stamp';

export interface GameWords {
  /** Keeps a heading such as "Wordle:" from being taken for a person. */
  isGameName(text: string): boolean;
  opensResult(text: string): boolean;
}

export function followSpeakers({ isGameName, opensResult }: GameWords): Speakers {
  const known = new Set<string>();
  let message: Message = { player: null, stamp: '' };
  /** The header that set the layout. Names with no time count only until there is one. */
  let layout: Header | undefined;
  let namesLead = false;
  let colonStyle: 'alone' | 'inline' | undefined;
  /** The last line of words, and what stood round it. */
  let previous = { ...NO_WORDS };
  /** The likeliest name on a line of its own since the last result. */
  let candidate: { name: string; likeness: Likeness; linesAgo: number } | undefined;
  let namedSinceResult = false;
  /** A stamp whose sender is on the next line. */
  let stampAbove: string | undefined;

  function likeness(raw: string): Likeness {
    const name = raw.length <= 80 ? tidyName(raw) : null;
    if (name === null) return null;
    if (known.has(name)) return 'proper';
    const looks = isGameName(name) ? null : nameLikeness(name);
    return looks && /\d/.test(name) && opensResult(name) ? null : looks;
  }

  function begin(name: string | null, stamp: string): void {
    message = { player: name === null ? null : tidyName(name), stamp };
    if (message.player !== null) known.add(message.player);
    candidate = undefined;
    namedSinceResult = true;
    previous = { ...NO_WORDS };
  }

  function accept(header: Header): boolean {
    const name = header.name ?? '';
    if (header.trust === TRUST.loose && likeness(name) === null) return false;

    const floor = layout?.trust ?? (colonStyle ? TRUST.loose : 0);
    const outranks = header.trust === TRUST.certain || header.trust > floor;
    if (!outranks && header.layout !== layout?.layout) return false;
    if (header.trust === TRUST.loose && !known.has(tidyName(name) ?? '')) {
      // "Dinner - 19:30" inside a dated export, or "see you 7:30" in a chat with no times.
      if (layout?.trust === TRUST.certain && header.layout !== NAME_ABOVE) return false;
      if (!layout && likeness(name) !== 'proper' && !previous.blankAfter) return false;
    }
    if (outranks) layout = header;
    begin(header.name, header.stamp);
    return true;
  }

  /** The name is the line above, unless the stamp only starts another message by the same person. */
  function takeLoneStamp({ stamp, kind, lead }: LoneStamp): void {
    const name = withoutTags(previous.text);
    const header = { name, stamp, bodyAt: 0 };
    const looks = likeness(name);
    const bareTime = /^[\d:.]+$/.test(stamp);
    const followOn = bareTime && layout !== undefined && !/^[\d:.]+$/.test(layout.stamp);
    // Only an export gives seconds; a date between copied messages has talk below it, not a name.
    const opensMessage = layout ? layout.layout === ABOVE : previous.blankAfter;
    if (opensMessage && kind === 'dated' && TO_THE_SECOND.test(stamp)) stampAbove = stamp;
    if (name === '' || stampAbove) return;
    if (lead === 'dash' || previous.badge === '—') {
      accept({ ...header, layout: DISCORD, trust: trustOf(kind, TRUST.marked) });
    } else if (lead === 'indent') {
      const fits =
        looks !== null ||
        (previous.opensBlock &&
          name.length <= 40 &&
          (talkShare(name) < 0.5 || CAPITALISED.test(name)));
      if (fits && !(followOn && looks !== 'proper')) {
        accept({
          ...header,
          layout: INDENTED,
          trust: looks === 'proper' ? TRUST.certain : TRUST.marked,
        });
      }
    } else if (!followOn && !previous.blankAfter && (previous.opensBlock || layout)) {
      accept({ ...header, layout: BELOW, trust: TRUST.loose });
    }
  }

  /** A result straight after a label vouches for a name that looks like none. */
  function takeLabel(line: string): number | undefined {
    const label = leadingLabel(line);
    if (!label || !opensResult(line.slice(label.bodyAt)) || isGameName(label.name))
      return undefined;
    const isHeading = /^[\d ./-]+$/.test(label.name);
    const odd =
      label.byColon && colonStyle !== 'alone' && !isHeading && talkShare(label.name) < 0.5;
    if (!odd && likeness(label.name) !== 'proper') return undefined;
    if (label.byColon) colonStyle ??= 'inline';
    begin(label.name, '');
    return label.bodyAt;
  }

  /** Gives where the words begin, if the line is a name and a colon. */
  function takeColonName(line: string): number | undefined {
    const found = colonName(line);
    if (!found) return undefined;
    const words = line.slice(found.bodyAt).trim();
    const style = words === '' ? 'alone' : 'inline';
    const looks = likeness(found.name);
    // Telegram sets any name at all, however odd, above a message and after an empty line.
    const opensMessage =
      style === 'alone' &&
      previous.blankAfter &&
      !isGameName(found.name) &&
      talkShare(found.name) === 0;
    const believed =
      (colonStyle ?? style) === style
        ? looks !== null || opensMessage
        : looks === 'proper' && style === 'alone';
    if (!believed) return undefined;
    colonStyle ??= style;
    begin(found.name, '');
    return found.bodyAt;
  }

  function noteCandidate(text: string): void {
    const looks = likeness(text);
    // Two small words are a name only where the text has already named somebody this way.
    const mostWords = message.player === null ? 1 : 2;
    const handle =
      looks === 'possible' &&
      text.split(' ').length <= mostWords &&
      candidate?.likeness !== 'proper';
    // What follows a known name is that person's message, and a number below a name is their own.
    const justNamed = candidate?.linesAgo === 0 && candidate.likeness === 'proper';
    const belongsAbove =
      justNamed && !known.has(text) && (known.has(candidate!.name) || isPhoneNumber(text));
    if (belongsAbove) return;
    if (looks === 'proper' || handle) candidate = { name: text, likeness: looks, linesAgo: 0 };
    else if (candidate) candidate.linesAgo++;
  }

  function take(line: string): string {
    const start = line.slice(0, HEADER_LENGTH);
    const text = start.trim();
    if (text === '' || STARTS_WITH_TILE.test(start)) {
      previous.blankAfter = true;
      if (text !== '') previous.text = '';
      return line;
    }
    if (stampAbove) {
      const isName =
        text.length <= NAME_LIMIT &&
        !opensResult(text) &&
        (CAPITALISED.test(text) || talkShare(text) < 0.5);
      accept({
        layout: ABOVE,
        trust: TRUST.certain,
        name: isName ? text : null,
        stamp: stampAbove,
        bodyAt: 0,
      });
      stampAbove = undefined;
      if (isName) return '';
    }
    if (mayHoldStamp(text)) {
      // Another header like the last, from somebody known, needs no other reading tried first.
      const usual = namesLead ? nameFirst(start) : null;
      if (usual && usual.layout === layout?.layout && known.has(usual.name!)) {
        begin(usual.name, usual.stamp);
        return line.slice(usual.bodyAt);
      }
      const leading = stampFirst(start);
      const lone = leading ? null : loneStamp(start);
      if (lone) {
        takeLoneStamp(lone);
        previous = { ...NO_WORDS };
        return '';
      }
      const header = leading ?? nameFirst(start);
      if (header && accept(header)) {
        namesLead = !leading;
        return line.slice(header.bodyAt);
      }
    }
    if (BADGE.test(text)) {
      previous.badge = text;
      return '';
    }
    const forwarded = FORWARDED.exec(text);
    if (forwarded) begin(forwarded[1]!, message.stamp);
    if (!layout) {
      const bodyAt = takeLabel(start) ?? takeColonName(start);
      if (bodyAt !== undefined) return line.slice(bodyAt);
      noteCandidate(text);
    }
    previous = { text, opensBlock: previous.blankAfter, blankAfter: false, badge: '' };
    return line;
  }

  function author(): Message {
    if (candidate && !layout && !namedSinceResult) {
      const justAbove = candidate.linesAgo <= 1;
      const proper = candidate.likeness === 'proper';
      if (colonStyle ? proper && justAbove : proper || justAbove) begin(candidate.name, '');
    }
    candidate = undefined;
    namedSinceResult = false;
    return message;
  }

  return { take, current: () => message, author };
}
