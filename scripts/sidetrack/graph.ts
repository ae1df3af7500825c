import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { groupBy } from '../../src/core/lists.ts';

/** The fewest clicks between two titles; nothing if either is unknown or there is no way. */
export type Clicks = (from: string, to: string) => number | undefined;

export function clicksIn(links: readonly (readonly string[])[]): Clicks {
  // Titles have changed their capitals over the years.
  const folded = links.map((link) => link.map((title) => title.toLowerCase()));
  const outOf = groupBy(folded, ([from]) => from!);
  return (from, to) => {
    const reached = new Map([[from.toLowerCase(), 0]]);
    for (const [title, clicks] of reached) {
      if (title === to.toLowerCase()) return clicks;
      for (const [, next] of outOf.get(title) ?? [])
        if (!reached.has(next!)) reached.set(next!, clicks + 1);
    }
    return undefined;
  };
}

/** Reads Wikispeedia's `links.tsv.gz`: two percent-encoded titles a line. */
export const readGraph = (file: string): Clicks =>
  clicksIn(
    String(gunzipSync(readFileSync(file)))
      .split('\n')
      .filter((line) => line && !line.startsWith('#'))
      .map((line) => decodeURIComponent(line).replaceAll('_', ' ').split('\t')),
  );
