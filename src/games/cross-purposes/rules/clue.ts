/** A clue with its parse: each piece is `{words|role}`, and only links and punctuation are between. */
export interface Clue {
  answer: string;
  parse: string;
}

export const DEVICES = [
  'anagram',
  'hidden',
  'charade',
  'container',
  'reversal',
  'deletion',
  'double',
] as const;
export type Device = (typeof DEVICES)[number];

/** The words that tell the solver what to do, and the device that each belongs to. */
export const SIGNALS = {
  anagram: 'anagram',
  hidden: 'hidden',
  join: 'charade',
  after: 'charade',
  around: 'container',
  inside: 'container',
  reverse: 'reversal',
  head: 'deletion',
  tail: 'deletion',
  heart: 'deletion',
  less: 'deletion',
} as const satisfies Record<string, Device>;
export type Signal = keyof typeof SIGNALS;

/** `as` gives its own letters, and `means` those of a synonym or abbreviation, written `=letters`. */
export type Role = 'def' | 'as' | 'means' | 'link' | Signal;

export interface Piece {
  text: string;
  role: Role;
  /** What it gives to the answer, if anything. */
  letters: string;
}

export const lettersOf = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');

export const isSignal = (role: string): role is Signal => Object.hasOwn(SIGNALS, role);

export function piecesOf(parse: string): Piece[] {
  return parse
    .split(/(\{[^{}]*\})/)
    .filter(Boolean)
    .map((part): Piece => {
      const [, text = part, role = 'link'] = /^\{(.*)\|(.*)\}$/.exec(part) ?? [];
      if (role.startsWith('=')) return { text, role: 'means', letters: role.slice(1) };
      return { text, role: role as Role, letters: role === 'as' ? lettersOf(text) : '' };
    });
}

export const surfaceOf = (parse: string): string =>
  piecesOf(parse)
    .map(({ text }) => text)
    .join('');

export function deviceOf(pieces: readonly Piece[]): Device {
  const signal = pieces.map(({ role }) => role).find(isSignal);
  if (signal) return SIGNALS[signal];
  return pieces.some(({ letters }) => letters) ? 'charade' : 'double';
}
