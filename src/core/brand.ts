import type { Day } from './calendar.ts';
import type { Language } from './language.ts';

/** The part of `brand.json` that the running site needs, with every default filled in. */
export interface SiteBrand {
  id: string;
  name: string;
  tagline: string;
  /** The public address; empty when the page's own address serves. */
  url: string;
  startDate: Day;
  wordLength: number;
  tries: number;
  language: Language;
  /** The emoji nearest to each tile colour. */
  squares: { set: string; near: string; out: string };
  samples: boolean;
  /** The ids of the further games on the shelf. */
  games: string[];
}

/** What a brand decides of its word game. */
export type WordGameBrand = Pick<SiteBrand, 'name' | 'startDate' | 'tries' | 'wordLength'>;
