const ENDINGS: [ending: RegExp, stem: string][] = [
  [/([^s])s$/, '$1'],
  [/(s|x|z|ch|sh|o)es$/, '$1'],
  [/ie[sd]$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/ed$/, ''],
  [/ed$/, 'e'],
  [/(.)\1e[ds]$/, '$1'],
  [/cked$/, 'c'],
];

const PARTICIPLE_ENDINGS: typeof ENDINGS = [
  [/ing$/, ''],
  [/ing$/, 'e'],
  [/(.)\1ing$/, '$1'],
];

function hasStem(word: string, endings: typeof ENDINGS, known: ReadonlySet<string>): boolean {
  return endings.some(([ending, replacement]) => {
    const stem = word.replace(ending, replacement);
    return stem !== word && stem.length > 2 && known.has(stem);
  });
}

/** Whether a word reads as a known word plus -s or -ed. It errs towards yes: `seed` is see + d. */
export function looksPluralOrPast(word: string, known: ReadonlySet<string>): boolean {
  return hasStem(word, ENDINGS, known);
}

export function looksLikeParticiple(word: string, known: ReadonlySet<string>): boolean {
  return hasStem(word, PARTICIPLE_ENDINGS, known);
}

/** The regular -s, -ed and -ing spellings of a word, whether or not they are real. */
export function regularForms(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`];
  const plural = /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
  const doubles = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word);
  const stem = doubles ? word + word.at(-1) : word.replace(/e$/, '');
  return [plural, `${stem}ed`, `${stem}ing`];
}
