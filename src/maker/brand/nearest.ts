import { distance } from 'fastest-levenshtein';

/** The known name that is the fewest edits from `name`, letter case aside. */
export function nearestName(name: string, known: string[]): string {
  const edits = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  return known.reduce((best, other) => (edits(other) < edits(best) ? other : best));
}
