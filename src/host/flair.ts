import { tag } from '../ui/controls.ts';
import type { Child } from '../ui/dom.ts';
import titles from './copy/titles.json';

/** What stands beside a name. It may be another player's, so only a known title and a count are shown. */
export function flairTag(title = '', stars = ''): Child {
  const words = [
    Object.hasOwn(titles, title) && titles[title as keyof typeof titles],
    /^[1-9]\d{0,3}$/.test(stars) && `★${stars}`,
  ].filter(Boolean);
  return words.length > 0 && [' ', tag(words.join(' '))];
}
