import { plain, readings, tokenings } from './disguises.ts';
import { TERMS } from './offensive-terms.ts';
import type { Terms } from './offensive-terms/terms.ts';

/** Understood everywhere, so refused in the names and sentences of any language. */
const BORROWED =
  /fuck|^(?:bitch|cunt|nigg(?:er|a)|shit|puta|hij[oa]deputa|mierda|pendejo|maricon)(?:e?s)?$/;

/** Longer text is not tried as a compound, which also bounds the pattern's backtracking. */
const LONGEST_COMPOUND = 24;

/** `Chin K.` and `P. Rick` are a name and an initial, not a word with a gap in it. */
const NAME_WITH_INITIAL = /^(?:\p{Lu}\p{Ll}{2,} \p{Lu}\.?|\p{Lu}\. ?\p{Lu}\p{Ll}{2,})$/u;

/** A word spelt out, as in `s.l.u.t`, or else a word with any signs that stand inside it. */
const WORD =
  /(?<!['’])\p{L}(?:[ ._-]\p{L}(?![\p{L}\d'’])){2,}|[\p{L}\d@$](?:[\p{L}\p{M}\p{Cf}\d@$!|+*]*[\p{L}\p{M}\d$])?/gu;

export interface Filter {
  isOffensiveWord(word: string): boolean;
  isOffensiveName(name: string): boolean;
  offendingWord(sentence: string): string | undefined;
}

export function createFilter(terms: Terms): Filter {
  const { letters, words = [], roots, joiners = [], twoSided = [], givenNames = [] } = terms;
  const plainOf = (text: string): string => plain(text, letters);
  const [blocked, allowed] = [
    new Set(terms.block?.map(plainOf)),
    new Set(terms.allow?.map(plainOf)),
  ];
  const withoutPhrases = (text: string): string =>
    terms.phrases ? text.replace(terms.phrases, ' ') : text;

  // One term, alone or run together with other terms and joiners, and nothing else.
  const anyOf = (parts: string[]): string => `(?:${parts.join('|') || '[]'})`;
  const compound = new RegExp(
    `^${anyOf(joiners)}*${anyOf(words)}${anyOf([...joiners, ...words])}*$`,
  );

  const isTerm = (text: string): boolean =>
    blocked.has(text) || (text.length <= LONGEST_COMPOUND && compound.test(text));
  const holdsRoot = (text: string): boolean =>
    !!roots && (roots.test(text) || roots.test(text.replace(/([aiu])\1/g, '$1')));
  const isListed = (token: string): boolean =>
    !allowed.has(token) && readings(token).some((text) => isTerm(text) || holdsRoot(text));
  const isRefused = (token: string): boolean =>
    isListed(token) ||
    (!allowed.has(token) && readings(plain(token)).some((text) => BORROWED.test(text)));
  const isExcused = (token: string, excused: string[]): boolean =>
    excused.includes(token) && !blocked.has(token);

  /** Whether neighbouring tokens spell a term between them, as in `sh it` or `s.l.u.t`. */
  function spellsTerm(tokens: string[]): boolean {
    return tokens.some((first, start) => {
      let run = first;
      for (const next of tokens.slice(start + 1)) {
        run += next;
        if (run.length > LONGEST_COMPOUND) break;
        if (!allowed.has(run) && readings(run).some(isTerm)) return true;
      }
      return false;
    });
  }

  return {
    isOffensiveWord: (word) => isListed(plainOf(word.trim())),

    isOffensiveName(name) {
      const mayJoin = !NAME_WITH_INITIAL.test(name.trim());
      return tokenings(withoutPhrases(name), letters).some(
        (tokens) =>
          tokens.some((token) => !isExcused(token, givenNames) && isRefused(token)) ||
          (mayJoin && spellsTerm(tokens)),
      );
    },

    offendingWord(sentence) {
      const written = withoutPhrases(sentence).match(WORD) ?? [];
      const tokens = written.map((word) => plainOf(word).replace(/[ ._-]/g, ''));
      const isAimed = (at: number): boolean =>
        tokens.length === 1 ||
        !!terms.aimed?.test(tokens.map((token, n) => (n === at ? '_' : token)).join(' '));
      return written.find((_, at) => {
        const token = tokens[at]!;
        if (isExcused(token, twoSided) && !isAimed(at)) return false;
        return [token, ...(token.match(/\p{L}+/gu) ?? [])].some(isRefused);
      });
    },
  };
}

/** The terms of a language such as `de` or `de-AT`, if it has any. */
export const termsOf = (language: string): Terms | undefined =>
  TERMS[language.toLowerCase().split('-')[0]!];

const filters = new Map<string, Filter>();

function filterOf(language: string): Filter {
  if (!filters.has(language)) filters.set(language, createFilter(termsOf(language) ?? {}));
  return filters.get(language)!;
}

/** Whether a word is a slur or an obscenity in the game's language. No other language counts. */
export const isOffensiveWord = (word: string, language = 'en'): boolean =>
  filterOf(language).isOffensiveWord(word);

/** Whether a name holds a slur or an obscenity, however it is disguised or split. */
export const isOffensiveName = (name: string, language = 'en'): boolean =>
  filterOf(language).isOffensiveName(name);

/** A sentence's first offensive word, as written. Words are judged whole and never joined. */
export const offendingWord = (sentence: string, language = 'en'): string | undefined =>
  filterOf(language).offendingWord(sentence);
