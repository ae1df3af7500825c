import type { CatalogEntry } from '../../../../core/catalog-entry.ts';
import { readShareLine } from '../../../../core/share-line.ts';
import { secondsOf } from '../typed.ts';
import { TILE } from './clean.ts';

export type Unit = 'guesses' | 'rows' | 'hints' | 'seconds' | 'points';

/** What a share text says. */
export interface Share {
  number: number | null;
  /** Guesses, or a count of `unit` where there is one. Null for a loss. */
  tries: number | null;
  hard: boolean;
  strict?: true;
  unit?: Unit;
  mistakes?: number;
  /** The guess that solved each board; null for one left unsolved. */
  boards?: (number | null)[];
  outOf?: number;
  tags?: readonly string[];
}

export interface Reading {
  share: Share;
  /** The puzzle's date as it was written, for a game without numbers. */
  written?: string;
  /** Nothing but the first line backs it up, so it may be someone talking about a result. */
  bare?: boolean;
  late?: boolean;
}

/**
 * Reads the text after one of the game's cues; `before` is the start of the line. Gives `damaged`
 * for what begins like a result but is none, and null for mere talk.
 */
export type ShareReader = (text: string, before: string) => Reading | 'damaged' | null;

const NUMBER = String.raw`(?:# ?|No\.? ?)?(\d{1,2}[,.' ’٬]\d{3}|\d{1,5})(?!\d|[,.]\d)`;
const GAP = String.raw`[\s\ufe0f\ufe0e]{0,6}`;
const pattern = (source: string): RegExp => new RegExp(source, 'iu');
/** `NUMBER` allows one mark, before the last three figures. */
const toNumber = (digits: string): number =>
  /\D/.test(digits) ? Number(digits.slice(0, -4) + digits.slice(-3)) : Number(digits);

const GUESSES = pattern(
  String.raw`^[*_]{0,2}(?:[ \t]{1,3}|(?=#|\d{3}))${NUMBER}[*_]{0,2}\s{0,3}(?:(?:\p{Extended_Pictographic}\ufe0f?|[-–—:,(]) {0,3})?(\d{1,2}|[XХ]) ?/ ?(\d{1,2})(?![\d/])((?:\\?\*){0,4})`,
);
const GRID_BELOW = pattern(String.raw`^(?:[^\n]*\n)?${GAP}(?:${TILE}${GAP}){3}`);
const NUMBERED = pattern(String.raw`^[ \t]{1,3}${NUMBER}`);
const SCORE_LIKE = /^ ?\S{0,2}\/\d/;

export function readGuesses(limit: number, lateMark = '(late)'): ShareReader {
  return (text, before) => {
    const match = GUESSES.exec(text);
    if (!match) {
      const rest = text.replace(NUMBERED, '');
      return rest !== text && (SCORE_LIKE.test(rest) || GRID_BELOW.test(rest)) ? 'damaged' : null;
    }
    const [whole, number, guesses, outOf, marks] = match;
    const tries = /\d/.test(guesses!) ? Number(guesses) : null;
    if (Number(outOf) !== limit || tries === 0 || (tries ?? 0) > limit) return 'damaged';
    // Asterisks that opened bold type before the name close it here, unless they already have.
    const bold =
      marks === '' || /^[^/]*\*/.test(whole) ? 0 : (/\*{1,2}$/.exec(before)?.[0].length ?? 0);
    const stars = marks === '' ? 0 : marks!.split('*').length - 1 - bold;
    const share: Share = { number: toNumber(number!), tries, hard: stars > 0 };
    if (stars > 1) share.strict = true;
    return {
      share,
      bare: !GRID_BELOW.test(text.slice(whole.length)),
      late: lateMark !== '' && text.startsWith(` ${lateMark}`, whole.length),
    };
  };
}

const CONNECTIONS = pattern(
  String.raw`^[*_:]{0,2}${GAP}(?:Puzzle ?)?${NUMBER}[^\n🟨🟩🟦🟪]{0,60}((?:${GAP}[🟨🟩🟦🟪]){0,32})`,
);

export const readConnections: ShareReader = (text) => {
  const match = CONNECTIONS.exec(text);
  if (!match) return null;
  const tiles: number[] = [];
  for (let at = 0, grid = match[2]!; at < grid.length; at++) {
    const tile = grid.codePointAt(at)!;
    if (tile > 0xffff) tiles.push(tile);
  }
  let mistakes = 0;
  for (let rows = 1; rows * 4 <= tiles.length; rows++) {
    const row = tiles.slice(rows * 4 - 4, rows * 4);
    if (row.some((tile) => tile !== row[0])) mistakes++;
    if (mistakes === 4 || rows - mistakes === 4) {
      const tries = mistakes === 4 ? null : rows;
      return { share: { number: toNumber(match[1]!), tries, hard: false, unit: 'rows', mistakes } };
    }
  }
  return tiles.length > 0 || /^\s*\n/.test(text) ? 'damaged' : null;
};

// Holiday puzzles swap the discs for other emoji, so any row of pictures is a grid.
const PICTURE = String.raw`[\p{Extended_Pictographic}\p{Regional_Indicator}]`;
const STRANDS = pattern(
  String.raw`^ ${NUMBER}${GAP}(?:(["“„«][^\n]{1,80}["”“»])|[^\n💡🔵🟡]{0,80})((?:${GAP}${PICTURE}){0,40})`,
);

export const readStrands: ShareReader = (text) => {
  const match = STRANDS.exec(text);
  if (!match) return null;
  const [, number, theme, grid = ''] = match;
  const pictures: string[] = grid.match(new RegExp(PICTURE, 'gu')) ?? [];
  if (pictures.length < 4 || !(theme || grid.includes('🟡'))) {
    return theme || /[💡🔵]/u.test(grid) ? 'damaged' : null;
  }
  // No hint comes after the last word, so a bulb there belongs to a remark.
  const lastWord = Math.max(pictures.lastIndexOf('🔵'), pictures.lastIndexOf('🟡'));
  const played = lastWord < 0 ? pictures : pictures.slice(0, lastWord);
  const tries = played.filter((picture) => picture === '💡').length;
  return { share: { number: toNumber(number!), tries, hard: false, unit: 'hints' } };
};

const BOARD = String.raw`[1-9]\ufe0f?\u20e3|🟥`;
const QUORDLE = pattern(String.raw`^ ${NUMBER}((?:${GAP}(?:${BOARD})){1,4})`);

export const readQuordle: ShareReader = (text) => {
  const match = QUORDLE.exec(text);
  if (!match) return null;
  const boards = match[2]!.match(new RegExp(BOARD, 'gu'))!.map((board) => parseInt(board) || null);
  if (boards.length < 4) return 'damaged';
  const tries = boards.includes(null) ? null : Math.max(...(boards as number[]));
  return { share: { number: toNumber(match[1]!), tries, hard: false, unit: 'guesses', boards } };
};

const MINI_SENTENCE =
  /^ (?:the |today['’]s )?([^\n]{0,40}?) ?(?:New York Times|NYT) Mini(?: Crossword)? in (?:((?:\d{1,2}:)?\d{1,3}:[0-5]\d)|(?:(\d{1,3}) ?m[a-z]{0,6} )?(\d{1,4}) ?s)?/i;
const MINI_LINK = /^(?:badges\/games\/mini\.html|crosswords\/game\/mini\/?)\?(\S*)/i;

function miniReading(seconds: number, written: string): Reading | 'damaged' {
  if (!(seconds >= 1 && seconds <= 86_400)) return 'damaged';
  return { share: { number: null, tries: seconds, hard: false, unit: 'seconds' }, written };
}

export const readMini: ShareReader = (text) => {
  const sentence = MINI_SENTENCE.exec(text);
  if (sentence) {
    const [, written, clock, minutes = 0, seconds] = sentence;
    if (clock) return miniReading(secondsOf(clock), written!);
    return seconds ? miniReading(secondsOf(`${minutes}:${seconds}`), written!) : null;
  }
  const query = MINI_LINK.exec(text)?.[1] ?? '';
  const seconds = /(?:^|[&;])t=(\d+)/.exec(query)?.[1];
  return seconds
    ? miniReading(Number(seconds), /(?:^|[&;])d=([\d-]+)/.exec(query)?.[1] ?? '')
    : null;
};

export function readShelfGame(entry: CatalogEntry): ShareReader {
  return (text) => {
    const line = text.split('\n', 1)[0]!.slice(0, 40);
    const result = /^ {1,3}#/.test(line) ? readShareLine(entry, entry.title + line) : null;
    if (!result) return /^ #\d+ \S{0,5}\//.test(line) ? 'damaged' : null;
    const { number, score, outOf, tags } = result;
    return {
      share: { number, tries: score, hard: false, unit: 'points', outOf, tags },
      bare: true,
    };
  };
}

const RECAP = /^\s{0,4}(?:👑\ufe0f? {0,2})?\*{0,2}([1-6X])\/6(\*?)\*{0,2} ?: {0,2}(?=<?@)/iu;

/** A line of the Discord app's daily recap: `3/6: @a @b`. */
export function readRecap(line: string): { names: string[]; share: Share } | null {
  const match = RECAP.exec(line);
  if (!match) return null;
  const names = line
    .slice(match[0].length, 4000)
    .split(/(?:^|[ ,])<?@!?/)
    .slice(1);
  return {
    names: names.map((name) => name.trim().replace(/[>,]$/, '')),
    share: { number: null, tries: Number(match[1]) || null, hard: match[2] === '*' },
  };
}
