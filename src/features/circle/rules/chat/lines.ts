import { clean, TILE } from './clean.ts';

/** How far past its first word a share text is read. */
const SHARE_LENGTH = 400;
const PIECE_LENGTH = 1 << 16;
/** A share text is this long at most while its squares are still spelt out as names. */
const RAW_SHARE_LENGTH = 1500;

const moreRows = new RegExp(`(?:(?:${TILE}\\ufe0f?){4,12}\\n){2,12}`, 'uy');

/** Gives the text that begins with the last `length` characters of a line and runs on below. */
export type Tail = (length: number) => string;

/**
 * Visits each cleaned line, but of a grid only the first row. The text is cleaned a piece at a
 * time, so that a large export is never held twice.
 */
export function eachLine(text: string, visit: (line: string, tail: Tail) => void): void {
  const pieceEnd = /\r{0,2}\n|[\r\u2028]/g;
  for (let start = 0; start < text.length;) {
    pieceEnd.lastIndex = start + PIECE_LENGTH;
    const end = pieceEnd.test(text) ? pieceEnd.lastIndex : text.length;
    const piece = clean(text.slice(start, end));
    const beyond = clean(text.slice(end, end + RAW_SHARE_LENGTH));
    let lineEnd = 0;
    const tail = (length: number): string => {
      const share = piece.slice(lineEnd - length, lineEnd - length + SHARE_LENGTH);
      return share.length < SHARE_LENGTH
        ? share + beyond.slice(0, SHARE_LENGTH - share.length)
        : share;
    };
    for (let at = 0; at < piece.length; at = lineEnd + 1) {
      lineEnd = piece.indexOf('\n', at);
      if (lineEnd < 0) lineEnd = piece.length;
      visit(piece.slice(at, lineEnd), tail);
      moreRows.lastIndex = at;
      if (moreRows.test(piece)) lineEnd = moreRows.lastIndex - 1;
    }
    start = end;
  }
}
