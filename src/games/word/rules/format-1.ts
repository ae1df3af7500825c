import * as v from 'valibot';
import type { Upgrade } from '../../../core/format-1.ts';
import { difficultyOf, type WordMove, type WordPuzzle } from './game.ts';

/** Format 1 kept the guesses alone, and the rest as a status and tags. `usualTries` is the brand's. */
export const upgradeWord =
  (usualTries: number): Upgrade =>
  ({ puzzle, moves, limit, status, tags, startedAt }, lastAt) => {
    const { answer } = puzzle as WordPuzzle;
    const guesses = v.parse(v.array(v.pipe(v.string(), v.length(answer.length))), moves);
    const isWon = status === 'won';
    if (isWon ? guesses.length === 0 : guesses.includes(answer))
      throw new RangeError('No such game.');
    if (isWon) guesses.splice(-1, 1, answer);
    const tries = limit ?? Math.max(usualTries, guesses.length + Number(status === 'playing'));
    const difficulty = difficultyOf({ tags });
    const rule = difficulty === 'normal' ? {} : { rule: difficulty };
    const made: [id: string, move: WordMove][] = guesses.map((guess, row) => [
      `${row} ${guess}`,
      { guess, row, ...rule },
    ]);
    if (tags.includes('hinted')) made.unshift(['hint', { hint: true }]);
    if (status === 'lost' && guesses.length < tries) made.push(['give up', { giveUp: true }]);
    const timeOf = (index: number): number =>
      index === 0 && made.length > 1
        ? startedAt
        : Math.max(startedAt + index, lastAt - (made.length - 1 - index));
    return {
      puzzle: { ...(puzzle as WordPuzzle), tries },
      turns: made.map(([id, move], index) => ({ id, at: timeOf(index), move })),
    };
  };
