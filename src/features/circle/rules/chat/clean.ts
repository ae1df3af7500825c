const COLOURS = {
  red: '🟥',
  orange: '🟧',
  yellow: '🟨',
  green: '🟩',
  blue: '🟦',
  purple: '🟪',
  brown: '🟫',
  black: '⬛',
  white: '⬜',
};
const DISCS = {
  red: '🔴',
  orange: '🟠',
  yellow: '🟡',
  green: '🟢',
  blue: '🔵',
  purple: '🟣',
  brown: '🟤',
  black: '⚫',
  white: '⚪',
};
const KEYCAPS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** Slack and Discord copy an emoji as its name, with `large` in varying places. */
const EMOJI_NAMES = new Map([
  ...Object.entries(COLOURS).map(([name, emoji]) => [`${name}_square`, emoji] as const),
  ...Object.entries(DISCS).map(([name, emoji]) => [`${name}_circle`, emoji] as const),
  ...KEYCAPS.map((name, index) => [name, `${index + 1}\u20e3`] as const),
  ['bulb', '💡'],
  ['light_bulb', '💡'],
  ['tada', '🎉'],
  ['crown', '👑'],
]);

/** One square or disc of a result's grid, in any colour, so that every brand's are covered. */
export const TILE = `[${[...Object.values(COLOURS), ...Object.values(DISCS)].join('')}◼◻]`;

const EMOJI_NAME = new RegExp(
  `:(?:large_)?(?:[a-z]{3,6}_(?:large_)?(?:square|circle)|${[...EMOJI_NAMES.keys()]
    .filter((name) => !/square|circle/.test(name))
    .join('|')}):`,
  'g',
);
const LINE_END = /\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g;
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]+/g;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
/** Arabic and Persian digits, those of South and South-East Asia, and full-width ones. */
const ZEROS = [
  0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0, 0xf20,
  0x1040, 0x17e0, 0xff10,
];
const OTHER_DIGIT = new RegExp(
  `[${ZEROS.map((zero) => String.fromCharCode(zero, 0x2d, zero + 9)).join('')}]`,
  'g',
);

/** One pass for anything but the commonest letters and emoji spares most text the four above. */
const ANY_ODDITY = /[^\n -~\xc0-\u04ff\u2010-\u2027\u2070-\u2fff\u3001-\ufefe]/;

function plainDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - ZEROS.findLast((zero) => zero <= code)!);
}

/** Text with one kind of line end, space and digit, no direction marks, and emoji as emoji. */
export function clean(text: string): string {
  const plain = ANY_ODDITY.test(text)
    ? text
        .replace(LINE_END, '\n')
        .replace(INVISIBLE, '')
        .replace(ODD_SPACE, ' ')
        .replace(OTHER_DIGIT, plainDigit)
    : text;
  return plain.replace(
    EMOJI_NAME,
    (code) => EMOJI_NAMES.get(code.slice(1, -1).replace('large_', '')) ?? code,
  );
}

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
