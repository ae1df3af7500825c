import type { Language } from '../../core/language.ts';

export type GivenLanguage = string | Partial<Language>;

export const BUILT_IN_LANGUAGES: Record<string, Language> = {
  en: {
    code: 'en',
    alphabet: 'abcdefghijklmnopqrstuvwxyz',
    keyboard: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
    fold: {},
  },
  es: {
    code: 'es',
    alphabet: 'abcdefghijklmnñopqrstuvwxyz',
    keyboard: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
    fold: { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u', ü: 'u' },
  },
};

export function resolveLanguage(given: GivenLanguage = 'en'): Language {
  const parts = typeof given === 'string' ? { code: given } : given;
  return { ...BUILT_IN_LANGUAGES.en!, ...BUILT_IN_LANGUAGES[parts.code ?? 'en'], ...parts };
}

/** `es` for `es-MX`. */
export const baseLanguage = (code: string): string => code.split('-')[0]!.toLowerCase();
