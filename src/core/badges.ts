import type { Round } from './round.ts';

/** Something to earn in one game. It is worked out from the rounds each time, and never stored. */
export interface Badge {
  name: string;
  /** What it takes, in a sentence. */
  rule: string;
  /** Five rows of five stones, with spaces between: `#` is a light one and `o` a gold one. */
  picture: string;
  /** How many it takes of what `have` counts. */
  needs: number;
  have: number;
}

/** A badge's name and rule stand in its game's copy as `<id>` and `<id>Rule`. */
export const badgesFrom = <Id extends string>(
  copy: Record<NoInfer<Id> | `${NoInfer<Id>}Rule`, string>,
  counts: Record<Id, [have: number, needs: number, picture: string]>,
): Badge[] =>
  (Object.keys(counts) as Id[]).map((id) => {
    const [have, needs, picture] = counts[id];
    return { name: copy[id], rule: copy[`${id}Rule`], picture, needs, have };
  });

export const countWhere = <R = Round>(rounds: readonly R[], test: (round: R) => unknown): number =>
  rounds.filter(test).length;

/** Pictures that suit any game. */
export const PICTURES = {
  tick: '..... ....o ...o. o.o.. .o...',
  star: '..o.. ooooo .ooo. .o.o. #...#',
  crown: 'o.o.o ooooo ooooo ..... #####',
  target: '.###. #...# #.o.# #...# .###.',
  steps: '....o ...## ..### .#### #####',
  wall: '##o## #o#o# o#o#o #o#o# ##o##',
  bolt: '...o. ..o.. .ooo. ..o.. .o...',
  hourglass: '##### .ooo. ..o.. .#o#. #####',
  peak: '..o.. ..o.. .###. .###. #####',
  pair: '#...o #...o ..... ##.oo ##.oo',
  ring: '.ooo. o...o o...o o...o .ooo.',
};
