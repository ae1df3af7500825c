declare module 'virtual:openings' {
  /** The coach's first guess under each rule, found when the site is built. */
  export const openings: import('./rules/coach.ts').CoachOptions['openings'];
  /** Accepted guesses that are too offensive for the coach to play or list. */
  export const avoided: string[];
}
