import type { Language } from '../core/language.ts';
import { settings } from '../store/settings.ts';
import { keyboardMarkup } from '../ui/keyboard-markup.ts';
import { swapWideKeys } from '../ui/keyboard.ts';

/** For a game whose puzzles are English, whatever the brand's language. */
export const ENGLISH: Language = {
  code: 'en',
  alphabet: 'abcdefghijklmnopqrstuvwxyz',
  keyboard: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  fold: {},
};

export function englishKeyboard(): HTMLElement {
  const el = keyboardMarkup(ENGLISH.keyboard);
  if (settings.get().swapKeys) swapWideKeys(el);
  return el;
}
