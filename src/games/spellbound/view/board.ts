import { isOver } from '../../../core/round.ts';
import { createJudge } from '../../hunt/word-judge.ts';
import { data, type Play } from '../game.ts';
import { createSpeller, type Speller } from './speller.ts';

export type BoardView = Pick<Speller, 'el' | 'isSpelling'>;

/** The honeycomb of a round that is judged on this device. */
export function createBoard(play: Play, signal: AbortSignal): BoardView {
  const { letters, answers } = play.state.puzzle;
  const speller = createSpeller(
    {
      letters,
      isNew: play.state.finds.length === 0,
      isListening: () => !isOver(play.round) || !!play.round.goesOn,
      enter: (word) => enter(word),
    },
    signal,
  );
  const enter = createJudge(play, data, {
    onAccept: (word) => speller.accept(word, !answers.includes(word)),
    onWait: speller.wait,
    onRefuse: speller.refuse,
  });
  return speller;
}
