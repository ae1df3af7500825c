import type { PartMaker } from './part.ts';
import { roomsPart } from './rooms/part.ts';

/** The features that stand on accounts and sync. */
export const PARTS: PartMaker[] = [roomsPart];
