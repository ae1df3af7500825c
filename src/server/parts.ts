import { boardsPart } from './boards/part.ts';
import { bookPart } from './book/part.ts';
import { circlesPart } from './circles/part.ts';
import { inklingPart } from './inkling/part.ts';
import { oneWordPart } from './one-word/part.ts';
import type { PartMaker } from './part.ts';
import { roomsPart } from './rooms/part.ts';
import { secretsPart } from './secrets/part.ts';

/** The features that stand on accounts and sync. */
export const PARTS: PartMaker[] = [
  boardsPart,
  secretsPart,
  circlesPart,
  roomsPart,
  inklingPart,
  oneWordPart,
  bookPart,
];
