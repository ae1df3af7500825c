// Modules that src/build writes from the game folder.

declare module 'virtual:brand' {
  export const brand: Omit<
    import('./core/brand.ts').SiteBrand,
    keyof typeof import('virtual:publisher').publisher | 'games'
  >;
  /** Apart from `brand`, so that the first page does not grow with each game. */
  export const games: string[];
  export const hasShelf: boolean;
  export const version: string;
  /** For each month, a date with `{day}` and `{year}` to fill. */
  export const longDates: string[];
}

/**
 * The build writes `true` or `false` in place of `FEATURES.circle` and its like, and so drops what
 * stands behind a false one. Only that dotted form exists.
 */
declare const FEATURES: import('./core/brand.ts').SiteBrand['features'];

/** Written in like `FEATURES`. `hintLines` is the room that a hint needs, and 0 if no word has one. */
declare const WORDS: { varyInLength: boolean; hintLines: number };

/** Written in like `FEATURES`. A site that is not served by its own server asks for no `/api`. */
declare const SITE: { isOnline: boolean };

declare module 'virtual:guesses' {
  /** Every accepted guess, as it is played. For the server; the page fetches them packed. */
  export const guesses: string[];
}

declare module 'virtual:day-lengths' {
  export const firstDay: import('./core/calendar.ts').Day;
  /** The length of each day's word from `firstDay` on, a digit each, for about a year. */
  export const lengths: string;
}

declare module 'virtual:family-safe' {
  /** Whether the brand refuses a guess as offensive. */
  export function isBarred(word: string): boolean;
}

declare module 'virtual:examples' {
  /** Three words for How to play. Unless they are `settled`, past answers serve better. */
  export const examples: string[];
  export const settled: boolean;
}

declare module 'virtual:word-files' {
  export const scheduleUrl: string;
  /** Empty for a range of lengths, whose words are all among `dictionaryUrls`. */
  export const dictionaryUrl: string;
}

declare module 'virtual:other-lengths' {
  /** The address of the packed dictionary at each length that has one, but for a game's only length. */
  export const dictionaryUrls: Partial<Record<number, string>>;
}

declare module 'virtual:definitions' {
  /** The address of a JSON object from each answer to its part of speech and meaning. */
  export const definitionsUrl: string;
}

declare module 'virtual:schedule' {
  export const schedule: import('./core/schedule.ts').Schedule;
}
