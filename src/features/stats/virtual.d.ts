declare module 'virtual:listed-games' {
  /** Enough of each shelf game's entry to name and draw it, without its code. See src/build/shelf.ts. */
  export const listedGames: Pick<
    import('../../core/catalog-entry.ts').CatalogEntry,
    'id' | 'title' | 'band' | 'emblem' | 'firstDay' | 'from' | 'until' | 'slot'
  >[];
}

declare module 'virtual:game-stats' {
  /** By id, a loader of each shelf game's `stats.ts`, or of its entry alone if it has none. */
  export const gameStats: Record<
    string,
    () => Promise<import('../../host/game-stats.ts').ShelfStats>
  >;
}
