import { RECAP_GAME, type CircleGame } from '../games.ts';
import { TILE } from './clean.ts';
import { isTalk } from './names.ts';
import type { Reading } from './shares.ts';

/** How the long-running imitations of a game begin their names. */
const VARIANT_NAME = /^(Anti|Star|Reversed?|Maths?|Geo|Mega|Evil|Custom|Speed|Unlimited)$/;

const HAS_TILE = new RegExp(TILE, 'u');

export type SkipReason = 'damaged' | 'late' | 'quoted' | 'talk' | 'otherGame' | 'damagedExport';

/** Why a well-formed result is still not the writer's own round of the day, if it is not. */
export function doubt(
  game: CircleGame,
  reading: Reading,
  before: string,
  after: string,
  above: string,
): SkipReason | null {
  if (reading.late || /^Archive\b.*\d/.test(before || above)) return 'late';
  if (/^\s*> |\p{L}:? [“"«„]$/u.test(before)) return 'quoted';
  // Discord copies the message that is being answered onto one line, under its author.
  if (above.startsWith('@') && HAS_TILE.test(after)) return 'quoted';
  if (before === '' || reading.written !== undefined) return null;
  const [, word = '', joint] = /(\p{L}+)([ -])$/u.exec(before) ?? [];
  const titled = /^\p{Lu}/u.test(word) && !isTalk(word);
  // A capitalised word before a low number names a look-alike; before a high one it may be a remark.
  const { number, boards, outOf } = reading.share;
  const imitated = game.id === RECAP_GAME ? number! < 1000 : !!(boards ?? outOf);
  if (joint === '-' || VARIANT_NAME.test(word) || (titled && imitated)) return 'otherGame';
  const inSentence = word !== '' && before.trim().includes(' ');
  const talkedAbout = inSentence
    ? /\p{L}{2}.*\p{L}{2}|\?/u.test(after.replace(/\S*\.\w+\/\S*|<.*>/g, ''))
    : false;
  return reading.bare && talkedAbout ? 'talk' : null;
}
