/** The lengths that a board can have. */
export const SHORTEST = 3;
export const LONGEST = 10;

export const fitsBoard = (length: number): boolean => length >= SHORTEST && length <= LONGEST;
