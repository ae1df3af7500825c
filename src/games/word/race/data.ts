import { brand } from 'virtual:brand';
import { isBarred } from 'virtual:family-safe';
import { guesses } from 'virtual:guesses';
import { schedule } from 'virtual:schedule';
import type { WordData } from '../rules/game.ts';

/** For the server, which deals a race's word and judges its guesses. */
export function raceData(): WordData {
  const words = new Set(guesses);
  return {
    ...brand,
    schedule: schedule!,
    isWord: (word) => words.has(word),
    isOffensive: isBarred,
  };
}
