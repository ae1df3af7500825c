import { tally } from '../../../host/tally.ts';
import { plural } from '../../../ui/format.ts';
import copy from './copy/stats.json';

/** Wins by number of guesses. */
export const distributionChart = (wins: number[], todaysGuesses?: number): HTMLElement =>
  tally(
    wins.map((count, index) => {
      const isToday = index + 1 === todaysGuesses;
      const sentence = `${plural(copy.inGuesses, index + 1)}: ${plural(copy.games, count)}`;
      return {
        label: index + 1,
        count,
        sentence: isToday ? `${sentence}, ${copy.includingToday}` : sentence,
        todayTag: isToday && copy.today,
      };
    }),
  );
