/**
 * A language's slurs and obscenities, model-written. They are in lower case and without accents,
 * with ß as ss and œ as oe.
 */
export interface Terms {
  /** Marked letters that stay, because they make another word: `cono` is only a cone. */
  letters?: string;
  words?: string[];
  /** Found anywhere in a word, since no innocent word holds them. */
  roots?: RegExp;
  /** Harmless words that make a compound when run together with a term. */
  joiners?: string[];
  /** Terms with an everyday sense. They pass in a sentence, unless it is `aimed`. */
  twoSided?: string[];
  /** Matches a sentence that aims a two-sided term, written `_`, at somebody. */
  aimed?: RegExp;
  /** Set phrases that hold a term and are harmless. */
  phrases?: RegExp;
  /** Terms that are also somebody's name: they pass alone, but not in a compound or in disguise. */
  givenNames?: string[];
  /** A brand's own words to refuse, in any spelling. */
  block?: string[];
  /** A brand's own words to let through, in any spelling. They outrank all the rest. */
  allow?: string[];
}

export const list = (text: string): string[] => text.trim().split(/\s+/);

/** Each stem alone and with each ending. */
export const withEndings = (stems: string, endings: string): string[] =>
  list(stems).flatMap((stem) => [stem, ...list(endings).map((ending) => stem + ending)]);
