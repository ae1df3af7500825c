import { RECAP_GAME, type CircleGame } from '../games.ts';
import { TILE } from './clean.ts';
import { isTalk, nameLikeness } from './names.ts';
import type { Reading } from './shares.ts';

export type SkipReason = 'damaged' | 'late' | 'quoted' | 'talk' | 'otherGame' | 'damagedExport';

/** What stands round a result in its message. */
export interface Context {
  before: string;
  after: string;
  /** The line above. */
  above: string;
  /** A quotation that the message's first line opened has not been closed. */
  inQuote: boolean;
}

/** How the long-running imitations of a game begin their names. */
const VARIANT_NAME = /^(Anti|Star|Reversed?|Maths?|Geo|Mega|Evil|Custom|Speed|Unlimited)$/;
const HAS_TILE = new RegExp(TILE, 'u');
const QUOTE_MARK = /[“”„«»「」]/;
const QUOTATION = /„[^“”]*[“”]|“[^”]*”|«[^»]*»|»[^«]*«|「[^」]*」/g;
const LINK_OR_NOTE = /\S*\.\w+\/\S*|<.*>/g;

const wordOf = (words: string): RegExp => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu');
const SELF = wordOf('i|my|me|mine|yo|mi|ich|mein|je|mon|eu|meu|ik|mijn');
const OTHERS = wordOf(
  'you|your|u|he|she|they|his|her|their|who|how|if|wish|imagine|said|says|congrats|congratulations',
);
const PRAISE = wordOf('wow|whoa|nice|bravo|amazing|impressive|incredible|well done|no way');
const GOT =
  /(\S+) (?:(?:just|really|only) )?(?:got|gets?|had|has|did|scored|posted|managed)\b[^.!]*$/i;
const CREDITED =
  /(\p{Lu}[\p{L} ]*?)(?:['’]s(?: \p{Ll}+)?:?|:) $|\b(?:for|from|by) (\p{Lu}\p{L}+)\W*$/u;
const CAPTION =
  /^(?:(?:[Pp]osting )?(?:[Ff]or|[Ff]rom) (\p{Lu}\p{L}+)|(\p{Lu}\p{L}+)(?:['’]s(?: \w+)?| (?:got|scored)(?: this)?)):?$/u;
const SUBJECT_OF_TALK = /^\W*(?:is|by|from) (?!me\b)/i;

/** A reaction or a reply repeats the message in quotation marks. */
export const leavesQuoteOpen = (text: string): boolean =>
  QUOTE_MARK.test(text) && /[“„«»「]|(?:^| )”\S*$/.test(text.replace(QUOTATION, ''));

export const closesQuote = (text: string): boolean =>
  QUOTE_MARK.test(text) && QUOTE_MARK.test(text.replace(QUOTATION, ''));

/** "Tom got", "Tom's" or "Tom:", but not "finally got" or "today's". */
function creditsAnother(before: string): boolean {
  const subject = GOT.exec(before)?.[1];
  if (subject && /\p{L}$/u.test(subject) && !isTalk(subject) && !SELF.test(subject)) return true;
  const [, label, named] = CREDITED.exec(before) ?? [];
  const name = label ?? named;
  return !!name && !SELF.test(name) && nameLikeness(name) === 'proper';
}

/** A line above a result such as "Forwarded" or "From Tom:". */
function introducesAnother(above: string): boolean {
  const [, from, owner] = CAPTION.exec(above) ?? [];
  const name = from ?? owner;
  return name ? !isTalk(name) : /^\W{0,3}Forwarded(?: message)?\W?$/i.test(above);
}

/** A result with no grid is easily typed, so the words round it must fit the writer's own. */
function doubtOfBare(before: string, after: string): 'talk' | 'unsure' | null {
  if (/[?¿？؟]/.test(before + after) || SUBJECT_OF_TALK.test(after)) return 'talk';
  if (OTHERS.test(before) || creditsAnother(before)) return 'talk';
  const words = before.match(/[\p{L}'’]+/gu) ?? [];
  const soundsOwn =
    words.length === 0 || SELF.test(before) || (isTalk(words[0]!) && !PRAISE.test(before));
  const names = `${before} ${after}`.match(/@\p{L}|(?<=\p{L},? +)\p{Lu}\p{Ll}+/gu) ?? [];
  return soundsOwn && !OTHERS.test(after) && names.every(isTalk) ? null : 'unsure';
}

function isImitation(game: CircleGame, { share }: Reading, before: string): boolean {
  const [, word = '', joint] = /(\p{L}+)([ -])$/u.exec(before) ?? [];
  const titled = /^\p{Lu}/u.test(word) && !isTalk(word);
  // A capitalised word before a low number names a look-alike; before a high one it may be a remark.
  const imitated = game.id === RECAP_GAME ? share.number! < 1000 : !!(share.boards ?? share.outOf);
  return joint === '-' || VARIANT_NAME.test(word) || (titled && imitated);
}

/**
 * Why a well-formed result is still not the writer's own round of the day, if it is not.
 * `unsure` is a real result that may be somebody else's.
 */
export function doubt(
  game: CircleGame,
  reading: Reading,
  context: Context,
): SkipReason | 'unsure' | null {
  const { before, after, above, inQuote } = context;
  if (reading.late || /^Archive\b.*\d/.test(before || above)) return 'late';
  if (inQuote || leavesQuoteOpen(before) || /^\s*> |\S:? ["‘] ?$/.test(before)) return 'quoted';
  // Discord copies the message that is being answered onto one line, under its author.
  if (above.startsWith('@') && HAS_TILE.test(after)) return 'quoted';
  if (before === '"' || (above !== '' && introducesAnother(above))) return 'unsure';
  if (reading.written !== undefined || (before === '' && !reading.bare)) return null;
  if (isImitation(game, reading, before)) return 'otherGame';
  // An earlier result on the line is no remark, and a time is a header that was not understood.
  const remark = before.replace(/^.*[\dX]\/\d+\**/, '');
  if (/\d:\d\d/.test(remark)) return 'unsure';
  if (!reading.bare) return creditsAnother(remark) ? 'unsure' : null;
  return doubtOfBare(remark, after.replace(LINK_OR_NOTE, '').replace(/^.*?\/ ?\d+\**/, ''));
}
