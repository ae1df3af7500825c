import type { PartMaker } from './part.ts';

/** The features that stand on accounts and sync. */
export const PARTS: PartMaker[] = [];
