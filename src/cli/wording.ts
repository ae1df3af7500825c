import { hasOffensiveList } from '../build/words/offensive.ts';
import { describeLine, type Remark } from '../build/words/wording.ts';
import type { BrandBase } from '../maker/game-folder.ts';
import type { ChangedDay } from '../maker/schedule/plan.ts';

const MAX_DAYS_SHOWN = 7;
const MAX_LINES_OF_A_KIND = 20;
const EXAMPLES = 3;

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? noun : plural}`;
}

export function someOf(words: readonly string[], limit = 40): string {
  const more = words.length > limit ? ` and ${count(words.length - limit, 'more', 'more')}` : '';
  return words.slice(0, limit).join(', ') + more;
}

/** Each line in order, except that many of one kind are counted, with a few examples. */
export function describeRemarks(remarks: Remark[], verbose = false): string[] {
  const inOrder = remarks.toSorted((a, b) => a.line - b.line);
  const counts = new Map<string, number>();
  for (const { kind } of remarks) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const counted = new Map([...counts].filter(([, all]) => !verbose && all > MAX_LINES_OF_A_KIND));
  const summaries = [...counted].map(([kind, all]) => {
    const examples = inOrder.filter((remark) => remark.kind === kind).slice(0, EXAMPLES);
    return `${count(all, 'line')} (${kind}; --verbose lists them), such as ${examples.map(describeLine).join('; ')}`;
  });
  return inOrder
    .filter(({ kind }) => !counted.has(kind))
    .map(describeLine)
    .concat(summaries);
}

/** The path as it must be typed in a shell. */
export const quoted = (path: string): string => (/^[\w./:\\-]+$/.test(path) ? path : `"${path}"`);

export function describeForced(changes: ChangedDay[]): string[] {
  if (changes.length === 0) return [];
  const earlier = changes.slice(0, -MAX_DAYS_SHOWN);
  const span = `${count(earlier.length, 'day')} from ${earlier[0]?.day} to ${earlier.at(-1)?.day}`;
  return [
    `--force changed ${count(changes.length, 'day')} that players may already have:`,
    ...(earlier.length > 0 ? [`  ${span}`] : []),
    ...changes
      .slice(-MAX_DAYS_SHOWN)
      .map(
        ({ day, before = 'no puzzle', after = 'no puzzle' }) => `  ${day} ${before} -> ${after}`,
      ),
  ];
}

export const NO_DICTIONARY =
  'This language has no dictionary here, so only the answers are accepted as guesses. ' +
  'For a fair game, add one: tessera-game words import FILE --guesses';

export function describeMissingList({ language, offensive }: BrandBase): string[] {
  if (hasOffensiveList(language.code)) return [];
  const outcome =
    offensive.block.length > 0
      ? 'only those of "offensive.block" in brand.json are found'
      : 'none is found. Give your own as "offensive": { "block": [...] } in brand.json';
  return [`There is no list of offensive words for "${language.code}", so ${outcome}.`];
}

export function describeUntranslated(keys: string[], command = 'translate'): string[] {
  if (keys.length === 0) return [];
  return [
    `${count(keys.length, 'string is', 'strings are')} untranslated and will show in English: ` +
      `${someOf(keys, 3)}. "tessera-game ${command}" writes a file to fill in.`,
  ];
}
