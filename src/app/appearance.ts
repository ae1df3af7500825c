import { settings } from '../store/settings.ts';
import { setAttribute } from '../ui/dom.ts';

/** Keeps the theme, contrast and motion attributes of `<html>` in step with device and settings. */
export function followAppearance(): void {
  const page = document.documentElement;
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const calm = matchMedia('(prefers-reduced-motion: reduce)');

  function apply(): void {
    const { theme, motion, contrast } = settings.get();
    const isDark = theme === 'dark' || (theme !== 'light' && dark.matches);
    const isCalm = motion === 'reduced' || (motion !== 'full' && calm.matches);
    setAttribute(page, 'data-theme', isDark ? 'dark' : 'light');
    setAttribute(page, 'data-motion', isCalm ? 'reduced' : 'full');
    setAttribute(page, 'data-contrast', contrast);
    // `only` keeps a browser's automatic dark mode from recolouring the tiles.
    page.style.colorScheme = isDark ? 'only dark' : 'only light';
  }

  apply();
  settings.watch(apply);
  dark.onchange = calm.onchange = apply;
}
