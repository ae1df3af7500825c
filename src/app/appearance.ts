import type { Settings } from '../core/settings.ts';
import { setAttribute } from '../ui/dom.ts';

export const prefersDark: MediaQueryList = matchMedia('(prefers-color-scheme: dark)');
export const prefersCalm: MediaQueryList = matchMedia('(prefers-reduced-motion: reduce)');

/** Sets the theme, colour and motion attributes of `<html>` by the device and the settings. */
export function applyAppearance(setting: (name: keyof Settings) => unknown): void {
  const page = document.documentElement;
  const [theme, motion] = [setting('theme'), setting('motion')];
  const isDark = theme === 'dark' || (theme !== 'light' && prefersDark.matches);
  const isCalm = motion === 'reduced' || (motion !== 'full' && prefersCalm.matches);
  setAttribute(page, 'data-theme', isDark ? 'dark' : 'light');
  setAttribute(page, 'data-motion', isCalm ? 'reduced' : 'full');
  setAttribute(page, 'data-contrast', setting('contrast') === true);
  setAttribute(page, 'data-green-yellow', setting('greenYellow') === true);
  // `only` keeps a browser's automatic dark mode from recolouring the tiles.
  page.style.colorScheme = isDark ? 'only dark' : 'only light';
}
