import type { CatalogEntry, GameResult } from './catalog-entry.ts';

type Named = Pick<CatalogEntry, 'title' | 'sharedTags'>;

export interface SharedResult extends GameResult {
  number: number;
}

/** The first line of a shelf game's share text: `Brand Title #25 41/60 untimed`. */
export function shareLine(brandName: string, entry: Named, result: SharedResult): string {
  const tags = (entry.sharedTags ?? []).filter((tag) => result.tags.includes(tag));
  const { number, score, outOf } = result;
  return [brandName, entry.title, `#${number}`, `${score}/${outOf}`, ...tags].join(' ');
}

const FIGURES =
  /^\s{1,3}#?(\d{1,2}[,.\s]\d{3}|\d{1,5})\s{1,3}(?:🎉\s{0,3})?(\d{1,4})\s?\/\s?(\d{1,4})(?![\d/])/u;

/** The result in a line of chat that holds the game's share line, or null. */
export function readShareLine(entry: Named, line: string): SharedResult | null {
  const text = line.toLowerCase();
  const title = entry.title.toLowerCase();
  for (let at = text.indexOf(title); at >= 0; at = text.indexOf(title, at + 1)) {
    if (/[\p{L}\p{N}]/u.test(text[at - 1] ?? '')) continue;
    const after = text.slice(at + title.length, at + title.length + 80);
    const match = FIGURES.exec(after);
    if (!match) continue;
    const [number = 0, score = 0, outOf = 0] = match
      .slice(1)
      .map((figure) => Number(figure.replace(/\D/g, '')));
    if (number === 0 || outOf === 0) continue;
    const words = after.slice(match[0].length).split(/\P{L}+/u);
    const tags = (entry.sharedTags ?? []).filter((tag) => words.includes(tag));
    return { number, score, outOf, tags };
  }
  return null;
}
