import type { Random } from '../../../core/random.ts';
import { pickWeighted } from '../../hunt/rules/pick.ts';
import { SHORTEST, type Board } from './boards.ts';
import { RACE_SECONDS, type Rival } from './game.ts';

/**
 * `share` is the part of a board's points that a level should score in a typical race, and
 * `pace` is what scripts/shelf/bots.ts finds that it takes.
 */
export const BOTS = {
  easy: { share: 0.08, pace: 0.011 },
  medium: { share: 0.2, pace: 0.027 },
  hard: { share: 0.4, pace: 0.061 },
};

export type Level = keyof typeof BOTS;

/** The level of the bot that a rival is, if it is one. */
export const levelOf = (rival?: Rival): Level | undefined =>
  (Object.keys(BOTS) as Level[]).find((level) => level === rival?.name);

/** How readily a word comes to mind, from the commonest tier of the word list to the rarest. */
const TIER_EASE = [1, 0.6, 0.3];
const EASE_PER_LETTER = 0.62;
/** Having found PLANT, a person soon sees PLANTED. */
const FAMILY_EASE = 4;
const SECONDS_PER_KEY = 0.3;

export function botRun(
  { answers }: Board,
  pace: number,
  tierOf: (word: string) => number,
  random: Random,
): Rival['finds'] {
  const ease = new Map(
    answers.map((word) => [
      word,
      TIER_EASE[tierOf(word)]! * EASE_PER_LETTER ** (word.length - SHORTEST),
    ]),
  );
  const families = new Set<string>();
  const easeNow = (word: string): number =>
    ease.get(word)! * (families.has(word.slice(0, SHORTEST)) ? FAMILY_EASE : 1);
  const finds: Rival['finds'] = [];
  let time = 0;
  while (ease.size > 0) {
    const left = [...ease.keys()];
    const word = pickWeighted(left, easeNow, random);
    // Finds slow down as the easy words run out. The mean of two waits is steadier than one.
    const rate = pace * Math.sqrt(left.reduce((sum, other) => sum + easeNow(other), 0));
    const wait = -Math.log((1 - random()) * (1 - random())) / 2 / rate;
    time += wait + (word.length + 1) * SECONDS_PER_KEY;
    if (time >= RACE_SECONDS) break;
    finds.push({ word, at: Math.floor(time) });
    families.add(word.slice(0, SHORTEST));
    ease.delete(word);
  }
  return finds;
}
