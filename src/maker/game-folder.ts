import type { SiteBrand } from '../core/brand.ts';
import type { Schedule } from '../core/schedule.ts';

/** What every part of the build may rely on; `brand/` adds the colours and fonts. */
export interface BrandBase extends SiteBrand {
  tileWords: { set: string; near: string; out: string };
  /** The brand's own words to refuse, and to let through. */
  offensive: { block: string[]; allow: string[] };
  /** Translated and replaced strings by `<copy file>.<key>`, such as `stats.played`. */
  copy: Record<string, string>;
}

export interface GameWords {
  schedule: Schedule;
  /** Every accepted guess, folded and sorted; the answers are among them. */
  guesses: string[];
  /** By answer as shown: its part of speech (or '') and its meaning. */
  definitions: Record<string, [partOfSpeech: string, meaning: string]>;
}

/** A fault in what the user gave us: shown as one plain message, with no stack trace. */
export class InputError extends Error {}
