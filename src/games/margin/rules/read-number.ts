export type NumberRefusal =
  { kind: 'empty' | 'notNumber' | 'grouping' | 'tooLong' } | { kind: 'suffix'; suffix: string };

const LONGEST = 40;

const POWERS = new Map<string, number>(
  Object.entries({
    0: [''],
    3: ['k', 'thousand'],
    6: ['m', 'mn', 'mil', 'million'],
    9: ['b', 'bn', 'billion'],
    12: ['tn', 'trillion'],
  }).flatMap(([power, words]) => words.map((word) => [word, Number(power)] as const)),
);

const UNIT_NAMES = new Map([
  ['m', /met(?:re|er)s?$/],
  ['km', /kilomet(?:re|er)s?$/],
  ['g', /grams?$/],
  ['kg', /kilo(?:gram)?s?$/],
  ['%', /per ?cent$/],
  ['kcal', /cal(?:orie)?s?$/],
  ['hours', /(?:h|hrs?|hour)$/],
  ['°C', /(?:°c?|c|degrees)$/],
]);

const PARTS = /^([+-]?) ?([.,]?\d[\d.,' _]*?)(?:e([+-]?\d{1,2}))? ?(\p{L}[\p{L}\d ]*|[%°].*)?$/u;

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ')
    .trim();

/** Drops the unit only where it stands alone: the `m` of `5 km` is not metres. */
function withoutUnit(text: string, unit: string): string {
  const symbol = plain(unit);
  const rests = [text.replace(UNIT_NAMES.get(unit) ?? '', '')];
  if (symbol && text.endsWith(symbol)) rests.push(text.slice(0, -symbol.length));
  return rests.find((rest) => rest !== text && !/\p{L}$/u.test(rest)) ?? text;
}

/** Thousands marked by one sign throughout, in the western or the Indian way. */
const GROUPED = /^[1-9]\d{0,2}([.,' _])(?:(?:\d{3}\1)*|(?:\d\d\1)+)\d{3}$/;

/** Digits with at most a decimal point, or null when the separators make no sense. */
function withoutGroups(digits: string): string | null {
  // A lone point is always a decimal one; a lone comma is, unless three digits follow.
  if (/^\d*\.?\d*$/.test(digits)) return digits;
  if (GROUPED.test(digits)) return digits.replace(/\D/g, '');
  const [, whole = '', mark = '', fraction] = /^(.*)([.,])(\d*)$/.exec(digits) ?? [];
  const sound = /^\d*$/.test(whole) || (GROUPED.test(whole) && !whole.includes(mark));
  return mark && sound ? `${whole.replace(/\D/g, '')}.${fraction}` : null;
}

/**
 * A number as people type it: `1,200`, `1 200`, `1.2k`, `-40`, `2,5`, `3 million`. The question's
 * `unit` may follow, so `300 m` is 300 when the answer is in metres.
 */
export function readNumber(typed: string, unit = ''): number | NumberRefusal {
  if (typed.trim().length > LONGEST) return { kind: 'tooLong' };
  const text = plain(typed);
  if (text === '') return { kind: 'empty' };
  const parts = PARTS.exec(withoutUnit(text, unit).trim());
  if (!parts) return { kind: 'notNumber' };
  const [, sign, digits = '', exponent = 0, suffix = ''] = parts;
  const power = POWERS.get(suffix);
  if (power === undefined) return { kind: 'suffix', suffix };
  const figure = withoutGroups(digits);
  if (figure === null) return { kind: 'grouping' };
  return Number(`${sign}${figure}e${Number(exponent) + power}`) || 0;
}
