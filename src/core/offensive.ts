import {
  FORMS,
  GIVEN_NAMES,
  INNOCENT_IN_SPANISH,
  INNOCENT_PHRASES,
  JOINERS,
  NOUNS,
  ROOTS,
  SPANISH_FORMS,
  SPANISH_NOUNS,
} from './offensive-terms.ts';

function englishPlural(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|z|ch)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

export const OFFENSIVE_IN_ENGLISH: readonly string[] = [
  ...NOUNS.flatMap((noun) => [noun, englishPlural(noun)]),
  ...FORMS,
];

const TERMS = [
  ...OFFENSIVE_IN_ENGLISH,
  ...SPANISH_NOUNS.flatMap((noun) => [noun, noun.endsWith('n') ? `${noun}es` : `${noun}s`]),
  ...SPANISH_FORMS,
];

/** One term, alone or run together with other terms and joiners, and nothing else. */
const COMPOUND = new RegExp(
  `^(?:${JOINERS.join('|')})*(?:${TERMS.join('|')})(?:${[...JOINERS, ...TERMS].join('|')})*$`,
);

/** Digits, signs and Cyrillic or Greek letters, under the Latin letters they stand in for. */
const LOOKALIKES = '0134578@$!|+асеіјкорѕтухαικορτυ';
const STANDS_FOR = 'oieastbasiitaceijkopstyxaikoptu';

/** Longer text is not tried as a compound, which also bounds the pattern's backtracking. */
const LONGEST_COMPOUND = 24;

/** Lower case, without accents or invisible characters. Ñ stays: `cono` is only a cone. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('n\u0303', 'ñ')
    .replace(/[\p{M}\p{Cf}]/gu, '');
}

/** What a token may be meant to say, with its disguises taken off. */
function readings(token: string): string[] {
  if (!/[a-z]/.test(token)) return [];
  const latin = [...token].map((sign) => STANDS_FOR[LOOKALIKES.indexOf(sign)] ?? sign).join('');
  const spellings = [token, latin, latin.replaceAll('ñ', 'n')];
  if (token.includes('1')) spellings.push(...readings(token.replaceAll('1', 'l')));
  if (token.includes('*')) spellings.push(...[...'aeiou'].map((v) => latin.replaceAll('*', v)));
  return spellings.flatMap((text) => [
    text,
    text.replace(/(.)\1{2,}/g, '$1'),
    text.replace(/(.)\1{2,}/g, '$1$1'),
  ]);
}

function isTerm(token: string): boolean {
  return readings(token).some((text) => text.length <= LONGEST_COMPOUND && COMPOUND.test(text));
}

function isOffensiveToken(token: string): boolean {
  const holdsRoot = (text: string): boolean =>
    ROOTS.test(text) || ROOTS.test(text.replace(/([aiu])\1/g, '$1'));
  return isTerm(token) || readings(token).some(holdsRoot);
}

function isInnocentIn(language: string, token: string): boolean {
  return language.startsWith('es') && INNOCENT_IN_SPANISH.includes(token);
}

/** Whether a word is a slur or an obscenity in English or Spanish. `language` is the game's. */
export function isOffensiveWord(word: string, language = 'en'): boolean {
  const token = plain(word.trim());
  return !isInnocentIn(language, token) && isOffensiveToken(token);
}

/** Whether neighbouring tokens spell a term between them, as in `sh it` or `s.l.u.t`. */
function spellsTerm(tokens: string[]): boolean {
  return tokens.some((first, start) => {
    let run = first;
    for (const next of tokens.slice(start + 1)) {
      run += next;
      if (run.length > LONGEST_COMPOUND) break;
      if (isTerm(run)) return true;
    }
    return false;
  });
}

/** The ways to cut a name up: digits and signs may be letters or gaps, and so may capitals. */
function tokenings(name: string): string[][] {
  return [name, name.replace(/(\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, '$1 ')]
    .map(plain)
    .flatMap((text) => [
      text.match(/\p{L}+/gu) ?? [],
      text.match(/[\p{L}\d@$!|+*]+/gu) ?? [],
      text.match(/[\p{L}@$](?:[\p{L}\d@$!|+*]*[\p{L}$])?/gu) ?? [],
    ]);
}

/** `Chin K.` and `P. Rick` are a name and an initial, not a word with a gap in it. */
const NAME_WITH_INITIAL = /^(?:\p{Lu}\p{Ll}{2,} \p{Lu}\.?|\p{Lu}\. ?\p{Lu}\p{Ll}{2,})$/u;

/** Whether a name holds a slur or an obscenity as a whole token, however it is disguised. */
export function isOffensiveName(name: string, language = 'en'): boolean {
  const mayJoin = !NAME_WITH_INITIAL.test(name.trim());
  return tokenings(name.replace(INNOCENT_PHRASES, ' ')).some(
    (tokens) =>
      tokens
        .filter((token) => !GIVEN_NAMES.includes(token) && !isInnocentIn(language, token))
        .some(isOffensiveToken) ||
      (mayJoin && spellsTerm(tokens)),
  );
}
