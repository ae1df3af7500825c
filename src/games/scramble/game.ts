import type { SessionOf } from '../../host/session.ts';
import schedule from './data/schedule.json';
import { rules, type Data } from './rules/game.ts';
import { everydayWords } from './words.ts';

export type Play = SessionOf<typeof rules>;

export const data: Data = { schedule, isWord: (word) => everydayWords.includes(word) };
