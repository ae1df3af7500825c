import { attempt } from './attempt.ts';

/** A screen's address: `href('day', 12)` is `#/day/12`. Empty parts are left out. */
export const href = (...parts: (string | number)[]): string =>
  `#/${parts
    .filter((part) => part !== '')
    .map(encodeURIComponent)
    .join('/')}`;

/** Text with its percent escapes undone, or as it is if they are broken. */
export const unescaped = (text: string): string => attempt(() => decodeURIComponent(text)) ?? text;

/** Undoes `href`. A query that an app added is dropped. */
export const partsOf = (hash: string): string[] =>
  /^#?\/?([^?]*)/.exec(hash)![1]!.replace(/\/$/, '').split('/').map(unescaped);
