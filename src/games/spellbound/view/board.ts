import { isOver } from '../../../core/round.ts';
import { h } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { announce } from '../../../ui/messages.ts';
import { fill } from '../../../ui/text.ts';
import { createJudge } from '../../hunt/word-judge.ts';
import { capitals, createWordPad, letterRoom } from '../../hunt/word-pad.ts';
import copy from '../copy/spellbound.json';
import { data, type Play } from '../game.ts';
import { isPangram } from '../rules/boards.ts';
import { wordScore } from '../rules/game.ts';
import { createHive } from './hive.ts';

/** No word on seven letters is longer. */
const LONGEST = 20;

export interface BoardView {
  el: HTMLElement;
  isSpelling(): boolean;
}

/** The honeycomb with the word being spelt: the part that every mode shares. */
export function createBoard(play: Play, signal: AbortSignal): BoardView {
  const { letters, answers } = play.state.puzzle;
  let word = '';

  const classOf = (letter: string): string =>
    letter === letters[0] ? 'centre' : letters.includes(letter) ? '' : 'stranger';

  function spell(next: string): void {
    word = next.slice(0, LONGEST);
    pad.showWord(word, classOf);
  }

  function onLetter(letter: string): void {
    hive.press(letter);
    spell(word + letter);
  }

  function onAccept(found: string): void {
    const values = { word: capitals(found), n: wordScore(found) };
    if (!answers.includes(found)) {
      feedback('low');
      return pad.tell(fill(copy.bonusWord, values));
    }
    const pangram = isPangram(found);
    pad.tell(fill(pangram ? copy.pangramWord : copy.goodWord, values), pangram ? 'great' : 'good');
    feedback(pangram ? 'win' : wordScore(found) > 1 ? 'high' : 'middle');
    if (pangram) hive.gild(found);
  }

  const lettersAre = (): string =>
    fill(copy.lettersAre, { letters: [...hive.el.textContent].join(' ') });
  const hive = createHive(letters, (letter) => {
    feedback('key');
    onLetter(letter);
  });
  const pad = createWordPad(
    {
      about: lettersAre(),
      isListening: () => !isOver(play.round) || !!play.round.goesOn,
      onLetter,
      onBackspace: () => spell(word.slice(0, -1)),
      onShuffle() {
        hive.shuffle();
        announce(lettersAre());
      },
      onEnter() {
        if (word) enter(word);
        spell('');
      },
    },
    signal,
  );
  const enter = createJudge(play, data, {
    onAccept,
    onWait: pad.wait,
    onRefuse(refused, refusal) {
      const letter = 'letter' in refusal ? capitals(refusal.letter) : '';
      pad.refuse(fill(copy[refusal.kind], { word: capitals(refused), letter }));
    },
  });
  if (play.state.finds.length === 0)
    pad.tell(fill(copy.opening, { letter: capitals(letters[0]!) }));

  return {
    el: h('div', { class: 'spell-board' }, pad.display, letterRoom(hive.el), pad.controls),
    isSpelling: () => word !== '',
  };
}
