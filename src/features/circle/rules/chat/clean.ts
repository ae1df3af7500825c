const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'brown', 'black', 'white'];
const SQUARES = '🟥🟧🟨🟩🟦🟪🟫⬛⬜';
const DISCS = '🔴🟠🟡🟢🔵🟣🟤⚫⚪';
const KEYCAPS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** Slack and Discord copy an emoji as its name, with `large` in varying places. */
const EMOJI_NAMES = new Map([
  ...[...SQUARES].map((emoji, index) => [`${COLOURS[index]}_square`, emoji] as const),
  ...[...DISCS].map((emoji, index) => [`${COLOURS[index]}_circle`, emoji] as const),
  ...KEYCAPS.map((name, index) => [name, `${index + 1}\u20e3`] as const),
  ['bulb', '💡'],
  ['light_bulb', '💡'],
  ['tada', '🎉'],
  ['crown', '👑'],
]);

/** One square or disc of a result's grid, in any colour, so that every brand's are covered. */
export const TILE = `[${SQUARES}${DISCS}◼◻]`;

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
