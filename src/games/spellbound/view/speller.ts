import { h } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { announce } from '../../../ui/messages.ts';
import { fill } from '../../../ui/text.ts';
import { capitals, createWordPad, letterRoom, type WordPad } from '../../hunt/word-pad.ts';
import copy from '../copy/spellbound.json';
import { isPangram } from '../rules/boards.ts';
import { wordScore, type Why } from '../rules/game.ts';
import { createHive } from './hive.ts';

/** No word on seven letters is longer. */
const LONGEST = 20;

export interface SpellerOptions {
  letters: string;
  /** No word has been found yet. */
  isNew: boolean;
  isListening(): boolean;
  enter(word: string): void;
}

export type WordRefusal =
  Exclude<Why, { kind: 'notStarted' | 'started' }> | { kind: 'over' | 'offensive' };

export interface Speller extends Pick<WordPad, 'wait'> {
  el: HTMLElement;
  isSpelling(): boolean;
  accept(word: string, isBonus: boolean): void;
  refuse(word: string, refusal: WordRefusal): void;
}

/** The honeycomb with the word being spelt: the part that every mode shares. */
export function createSpeller(
  { letters, isNew, isListening, enter }: SpellerOptions,
  signal: AbortSignal,
): Speller {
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

  function accept(found: string, isBonus: boolean): void {
    const values = { word: capitals(found), n: wordScore(found) };
    if (isBonus) {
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
      isListening,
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
  if (isNew) pad.tell(fill(copy.opening, { letter: capitals(letters[0]!) }));

  return {
    el: h('div', { class: 'spell-board' }, pad.display, letterRoom(hive.el), pad.controls),
    isSpelling: () => word !== '',
    accept,
    refuse(refused, refusal) {
      const letter = 'letter' in refusal ? capitals(refusal.letter) : '';
      pad.refuse(fill(copy[refusal.kind], { word: capitals(refused), letter }));
    },
    wait: pad.wait,
  };
}
