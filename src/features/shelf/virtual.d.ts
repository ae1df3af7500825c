declare module 'virtual:game-screens' {
  /** By id, a loader of the `index.ts` of each game that the brand has. See src/build/shelf.ts. */
  export const gameScreens: Record<
    string,
    () => Promise<{ default: import('../../ui/screen.ts').Screen }>
  >;
}
