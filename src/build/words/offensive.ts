import type { Plugin } from 'vite';
import type { Language } from '../../core/language.ts';
import type { Terms } from '../../core/offensive-terms/terms.ts';
import { createFilter, termsOf } from '../../core/offensive.ts';
import { baseLanguage } from '../../maker/brand/languages.ts';
import type { Speller } from '../../maker/spelling.ts';
import { unkindWords } from './packs.ts';

/** A brand's own words to refuse and to let through. A word in both is let through. */
export type OwnWords = Pick<Terms, 'block' | 'allow'>;

/** Whether the package has a list for a language such as `de` or `de-AT`. */
export const hasOffensiveList = (code: string): boolean => termsOf(code) !== undefined;

/** What a brand adds to its language's terms. With no list, the alphabet says which accents count. */
function ownTerms({ code, alphabet }: Language, { block, allow }: OwnWords): Terms {
  return { block, allow, ...(!hasOffensiveList(code) && { letters: alphabet }) };
}

/** Whether a word is a slur or an obscenity, by the language's list and the brand's. */
export function slurTest(language: Language, own: OwnWords): (word: string) => boolean {
  return createFilter({ ...termsOf(language.code), ...ownTerms(language, own) }).isOffensiveWord;
}

/** Stricter than the test for a friend's word: an answer is put before everybody. */
export async function offensiveTest(
  speller: Speller,
  own: OwnWords = {},
): Promise<(word: string) => boolean> {
  const unkind = await unkindWords(speller);
  for (const word of own.allow ?? []) unkind.delete(speller.played(word));
  const isSlur = slurTest(speller.language, own);
  return (word) => unkind.has(word) || isSlur(word);
}

/** Gives a site its own language's terms and its brand's words, and no other language's. */
export function offensiveTermsPlugin(language: Language, own: OwnWords = {}): Plugin {
  const code = baseLanguage(language.code);
  const source = [
    hasOffensiveList(code)
      ? `import { terms } from './offensive-terms/${code}.ts';`
      : 'const terms = {};',
    `export const TERMS = { ${code}: { ...terms, ...${JSON.stringify(ownTerms(language, own))} } };`,
  ].join('\n');
  return {
    name: 'tessera:offensive-terms',
    enforce: 'pre',
    load: { filter: { id: /\/src\/core\/offensive-terms\.ts$/ }, handler: () => source },
  };
}
