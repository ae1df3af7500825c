import type { SessionOf } from '../../host/session.ts';
import schedule from './data/schedule.json';
import { rules, type Data } from './rules/game.ts';
import { wordIndex } from './words.ts';

export type Play = SessionOf<typeof rules>;

// A board holds its own everyday words.
export const data: Data = { schedule, index: wordIndex, isWord: () => false };
