import type { Day } from './calendar.ts';
import type { Language } from './language.ts';

export type Feature = 'circle' | 'coach' | 'create' | 'archive' | 'shop';

export interface Logo {
  /** Relative to the page. */
  url: string;
  /** In the file's pixels. */
  width: number;
  height: number;
  /** A pale logo needs a dark ground behind it, and any other a pale one. */
  isPale: boolean;
}

/** The MediaWiki whose articles are raced through. Without `pairs`, the game's own are used. */
export interface Wiki {
  name: string;
  /** The address of its `api.php`. */
  api: string;
  pairs?: string[][];
  practice?: string[][];
}

/** The part of `brand.json` that the running site needs, with every default filled in. */
export interface SiteBrand {
  id: string;
  name: string;
  tagline: string;
  /** The public address; empty when the page's own address serves. */
  url: string;
  /** What a shared result points to instead, such as an article that holds the game; or empty. */
  shareUrl: string;
  startDate: Day;
  /** The letters in the shortest word. */
  wordLength: number;
  maxWordLength: number;
  tries: number;
  language: Language;
  /** The emoji nearest to each tile colour. */
  squares: { set: string; near: string; out: string };
  samples: boolean;
  /** The ids of the further games on the shelf. */
  games: string[];
  features: Record<Feature, boolean>;
  /** Whether offensive guesses are refused. */
  familySafe: boolean;
  logo?: Logo;
  sponsor?: { name: string; label: string; url?: string; logo?: Logo };
  links: { label: string; url: string }[];
}

/** What a brand decides of its word game. */
export type WordGameBrand = Pick<SiteBrand, 'name' | 'startDate' | 'tries' | 'wordLength'>;
