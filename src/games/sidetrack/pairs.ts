import { wiki } from 'virtual:wiki';
import usual from './data/pairs.json';
import type { Pairs } from './rules/game.ts';

export const pairs: Pairs = wiki.pairs
  ? { daily: wiki.pairs, practice: wiki.practice ?? wiki.pairs.map((pair) => pair.toReversed()) }
  : usual;
