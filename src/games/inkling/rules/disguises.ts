import { distance } from 'fastest-levenshtein';
import { readings } from '../../../core/disguises.ts';
import type { Lexicon } from './lexicon.ts';
import {
  consonantsOf,
  halvings,
  hasVowel,
  SUFFIXES,
  unaffixed,
  uninflected,
  without,
} from './stems.ts';

/** Spellings that sound alike come out the same: `nek`, `jiraf`. */
const sound = (word: string): string =>
  word
    .replace(/ph/g, 'f')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/g(?=[eiy])/g, 'j')
    .replace(/c(?!h)|q/g, 'k')
    .replace(/y/g, 'i')
    .replace(/(.)\1+/g, '$1')
    .replace(/(?<=....)e$/, '');

/** Spellings that look alike come out the same: `taII`, `rnoon`. */
const shape = (word: string): string =>
  word.replace(/i/g, 'l').replace(/rn/g, 'm').replace(/vv/g, 'w');

const sorted = (word: string): string => [...word].sort().join('');

const isMisspelling = (text: string, word: string): boolean =>
  word.length > 4 &&
  (distance(text, word) === 1 || (text[0] === word[0] && sorted(text) === sorted(word)));

function isWithoutVowels(text: string, word: string): boolean {
  const bones = consonantsOf(word);
  if (hasVowel(text) || bones.length < 2 || !text.startsWith(bones)) return false;
  return RegExp(`^(s|${bones.at(-1)}?(d|ng|y))?$`).test(text.slice(bones.length));
}

/** Gives the test of whether a token of a clue says `banned`, plainly or in disguise. */
export function disguisesOf(
  banned: string,
  lexicon: Lexicon,
): { saidBy(token: string): boolean; spelledBy(tokens: string[]): boolean } {
  /** The roots that a word has by its ending alone: farm for FARMER, but no sand for SANDCASTLE. */
  function stemsOf(word: string): string[] {
    const bases = [word, ...uninflected(word)];
    const stems = bases.flatMap((base) => [base, ...SUFFIXES.flatMap((end) => without(base, end))]);
    return lexicon.roots(word).filter((root) => stems.includes(root));
  }
  // SPOTS is also spot, and GREY also gray.
  const plainForms = lexicon
    .roots(banned)
    .filter((root) => uninflected(banned).includes(root) || lexicon.roots(root).includes(banned));
  if (!lexicon.has(banned)) plainForms.push(...uninflected(banned).slice(0, 1));
  const forms = [...new Set([...plainForms, ...stemsOf(banned)])];

  // POINTY bans `pointed`, but only POINT bans `viewpoint`.
  const isKin = (word: string): boolean =>
    lexicon.roots(word).some((root) => forms.includes(root)) &&
    (lexicon.roots(word).some((root) => plainForms.includes(root)) ||
      stemsOf(word).some((root) => forms.includes(root)));

  /** For text that is no word, and so has no innocent meaning. */
  const isRespelling = (text: string): boolean =>
    [text, ...uninflected(text)].some(
      (base) =>
        unaffixed(base).some(isKin) ||
        forms.some(
          (form) =>
            sound(base) === sound(form) ||
            shape(base) === shape(form) ||
            base === [...form].reverse().join('') ||
            isWithoutVowels(base, form),
        ),
    );

  /** Run together with other words, or padded with a stray letter: `longneck`, `xneckx`. */
  const isBuriedIn = (text: string): boolean =>
    halvings(text).some((parts) => parts.every(lexicon.has) && parts.some(isKin)) ||
    forms.some((form) => {
      const at = text.indexOf(form);
      if (at < 0 || form.length < 3) return false;
      const sides = [text.slice(0, at), text.slice(at + form.length)];
      return form.length > 5 || sides.every((side) => side.length < 2 || lexicon.has(side));
    });

  function says(token: string, isOneToken: boolean): boolean {
    if (lexicon.has(token)) return isKin(token);
    const digitsAsLetters = token.replace(/[69]/g, 'g').replace(/2/g, 'z');
    const spellings = /[a-z]/.test(token) ? [token, digitsAsLetters].flatMap(readings) : [token];
    return spellings.some((text) =>
      lexicon.has(text)
        ? isKin(text)
        : isRespelling(text) ||
          (isOneToken && (isBuriedIn(text) || forms.some((form) => isMisspelling(text, form)))),
    );
  }

  const isWhole = (token: string): boolean => /^(a$|\D\D)/.test(token) && lexicon.has(token);

  return {
    saidBy: (token) => says(token, true),
    spelledBy(tokens) {
      const run = tokens.join('');
      if (run.length > banned.length + 6) return false;
      if (forms.includes(run) || forms.includes(run.replace(/s$/, ''))) return true;
      // Real words side by side spell much by chance, and are held only to the word itself.
      return !tokens.every(isWhole) && says(run, false);
    },
  };
}
