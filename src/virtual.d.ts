// Modules that src/build writes from the game folder.

declare module 'virtual:brand' {
  export const brand: import('./core/brand.ts').SiteBrand;
  export const version: string;
  /** For each month, a date with `{day}` and `{year}` to fill. */
  export const longDates: string[];
}

/**
 * The build writes `true` or `false` in place of `FEATURES.circle` and its like, and so drops what
 * stands behind a false one. Only that dotted form exists.
 */
declare const FEATURES: import('./core/brand.ts').SiteBrand['features'];

declare module 'virtual:word-files' {
  export const scheduleUrl: string;
  export const dictionaryUrl: string;
}

declare module 'virtual:other-lengths' {
  /** The address of the packed dictionary at each length that has one, apart from the game's own. */
  export const dictionaryUrls: Partial<Record<number, string>>;
}

declare module 'virtual:definitions' {
  /** The address of a JSON object from each answer to its part of speech and meaning. */
  export const definitionsUrl: string;
}

declare module 'virtual:schedule' {
  export const schedule: import('./core/schedule.ts').Schedule;
}
