import { IRREGULAR_PLURALS, singularsOf } from '../../../core/plurals.ts';

// How English words are built, by spelling alone. The callers know which results are real words.

const IRREGULAR_VERBS = new Map(
  `bite bitten|bleed bled|blow blew blown|break broke broken
  build built|burn burnt|buy bought|catch caught|dig dug|draw drew drawn|drink drank drunk
  drive drove driven|eat ate eaten|fall fell fallen|feed fed|fight fought|fly flew flown
  freeze froze frozen|give gave given|grow grew grown|hang hung|hear heard|hide hid hidden|hold held
  keep kept|light lit|make made|pay paid|ride rode ridden|ring rang|run ran|see seen|sell sold
  shake shook shaken|shine shone|shoot shot|sing sang sung|sink sank sunk|sit sat|sleep slept
  slide slid|speak spoke spoken|spin spun|steal stole stolen|stick stuck|sting stung|stink stank
  strike struck|sweep swept|swim swam swum|swing swung|teach taught|think thought|throw threw thrown
  wake woke woken|wear wore worn|weave wove woven|write wrote written|die dying|tie tying|lie lying`
    .split(/[|\n] */)
    .map((group) => group.split(' '))
    .flatMap(([base, ...forms]) => forms.map((form) => [form, base!] as const)),
);

export const SUFFIXES: string[] =
  'y ey ie er est or ist ish ic al an n en ous ess let ly less ful ness like ment able ward'.split(
    ' ',
  );
export const PREFIXES: string[] = 'un re non anti mini mega super over under'.split(' ');

/** One syllable that ends in one vowel and one consonant, which a suffix would double. */
const DOUBLES = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

/** What `word` would be without `suffix`, likeliest first: `caring` is care, and never car. */
export function without(word: string, suffix: string): string[] {
  if (!word.endsWith(suffix)) return [];
  const stem = word.slice(0, -suffix.length);
  const bases = /^[aeiouy]/.test(suffix)
    ? [DOUBLES.test(stem) ? '' : stem, `${stem}e`, /(.)\1$|ck$/.test(stem) ? stem.slice(0, -1) : '']
    : [stem];
  return [...bases, stem.replace(/i$/, 'y')].filter(
    (base, at) => base.length > 2 && base !== word && (at < bases.length || base !== stem),
  );
}

/** The words of which this may be a plural, a tense or a participle. */
export function uninflected(word: string): string[] {
  const irregular = IRREGULAR_PLURALS.get(word) ?? IRREGULAR_VERBS.get(word);
  if (irregular) return [irregular];
  return [...singularsOf(word), ...without(word, 'ed'), ...without(word, 'ing')];
}

export const isIrregular = (word: string): boolean =>
  IRREGULAR_PLURALS.has(word) || IRREGULAR_VERBS.has(word);

/** The words from which a prefix or a suffix would make this one. */
export const unaffixed = (word: string): string[] => [
  ...SUFFIXES.flatMap((suffix) => without(word, suffix)),
  ...PREFIXES.filter((prefix) => word.startsWith(prefix) && word.length > prefix.length + 2).map(
    (prefix) => word.slice(prefix.length),
  ),
];

/** Each way to cut a word into two parts of three letters or more. */
export const halvings = (word: string): [string, string][] =>
  Array.from({ length: word.length - 5 }, (_, n) => [word.slice(0, n + 3), word.slice(n + 3)]);

export const hasVowel = (text: string): boolean => /[aeiou]/.test(text);

export const consonantsOf = (word: string): string => word.replace(/[aeiou]/g, '');
