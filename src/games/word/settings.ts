import { isUnderWay } from '../../core/day-window.ts';
import { dayInPlay } from '../../host/daily.ts';
import { latestFirst } from '../../host/practice.ts';
import { settings } from '../../store/settings.ts';
import { rules } from './rules/game.ts';
import { showsSamples } from './rules/samples.ts';
import { wordRounds } from './saved.ts';

// What the Settings screen asks of the word game.

/** Whether a game is under way, which a change of difficulty leaves as it is. */
export async function isMidGame(): Promise<boolean> {
  const [practice, friends] = await Promise.all([
    wordRounds.list('practice'),
    wordRounds.list('custom'),
  ]);
  return [
    wordRounds.peek('daily', dayInPlay(rules)),
    practice.sort(latestFirst)[0],
    ...friends,
  ].some(isUnderWay);
}

export const areSamplesShown = async (): Promise<boolean> =>
  showsSamples(settings.get().samples, await wordRounds.list('daily'));
