import { readFileSync } from 'node:fs';
import { offendingWord } from '../../src/core/offensive.ts';
import type { Pairs } from '../../src/games/sidetrack/rules/game.ts';
import type { Clicks } from './graph.ts';

export const APART = { least: 2, most: 4 };
export const FEWEST_DAYS = 365;
/** No article comes back within this many days. */
export const REST_DAYS = 60;

export const subjectOf: Map<string, number> = new Map(
  readFileSync(new URL('articles.txt', import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .flatMap((line, subject) => line.split('|').map((title) => [title, subject])),
);

/** Everything that is wrong with the pairs. Their distances are checked where there is a graph. */
export function validate({ daily, practice }: Pairs, clicks?: Clicks): string[] {
  const all = [...daily, ...practice];
  const faults = all.flatMap(([from = '', to = ''], at) => {
    const before = at < daily.length ? daily.slice(Math.max(0, at - REST_DAYS), at).flat() : [];
    const apart = clicks ? (clicks(from, to) ?? Infinity) : APART.least;
    const checks: Record<string, boolean> = {
      'is not from the list of articles': subjectOf.has(from) && subjectOf.has(to),
      'keeps to one subject': subjectOf.get(from) !== subjectOf.get(to),
      'could offend': !offendingWord(`${from} ${to}`),
      'comes twice': all.findIndex((pair) => pair.includes(from) && pair.includes(to)) === at,
      'has an article again too soon': !before.includes(from) && !before.includes(to),
      'is not two to four clicks apart': APART.least <= apart && apart <= APART.most,
    };
    return Object.keys(checks).flatMap((fault) =>
      checks[fault] ? [] : `${from} to ${to} ${fault}.`,
    );
  });
  return daily.length < FEWEST_DAYS ? [`There are only ${daily.length} days.`, ...faults] : faults;
}
