import { isOver } from '../../../core/round.ts';
import { createClock } from '../../../host/clock.ts';
import { button } from '../../../ui/button.ts';
import { tag } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { announce } from '../../../ui/messages.ts';
import { pop } from '../../../ui/motion.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import { loadDictionary } from '../../hunt/dictionary.ts';
import { startButton } from '../../hunt/phases.ts';
import { createJudge } from '../../hunt/word-judge.ts';
import { capitals, createWordPad, WORD_ATTRIBUTES } from '../../hunt/word-pad.ts';
import copy from '../copy/scramble.json';
import { data, type Play } from '../game.ts';
import { LETTER_COUNT, SECONDS, starCount, wordScore } from '../rules/game.ts';
import { createBorder, createTiles } from './panel.ts';
import { stars } from './stars.ts';

/** The stones face down: no letter is in the page until the clock starts. */
export function waiting(play: Play, signal: AbortSignal): HTMLElement {
  void loadDictionary();
  const backs = Array.from({ length: LETTER_COUNT }, () => h('span', { class: 'nine-tile' }));
  const timed = (): unknown => play.play({ start: { seconds: SECONDS } }, data);
  const untimed = (): unknown => play.play({ start: {} }, data);
  return h(
    'div',
    { class: 'nine-board nine-waiting' },
    h('p', { class: 'nine-ready' }, copy.ready),
    createBorder(h('div', { class: 'nine-tiles' }, backs)).el,
    startButton(copy.start, timed, signal),
    h('button', { class: 'nine-untimed', onclick: untimed }, copy.startUntimed),
  );
}

function scoreLine(play: Play): { score: HTMLElement; trail: HTMLElement } {
  const { target } = play.state.puzzle;
  const score = h('p', { class: 'nine-score' });
  const trail = h('p', { class: 'nine-trail', ...WORD_ATTRIBUTES });
  function update(here: boolean): void {
    const points = play.round.score;
    const figure = h('b', {}, points);
    setChildren(
      score,
      stars(starCount(points, target)),
      figure,
      ' ',
      fill(copy.pointsOf, { target }),
    );
    trail.textContent = play.state.finds
      .map(({ word }) => word)
      .reverse()
      .join(' · ');
    if (here) pop(figure);
  }
  update(false);
  play.watch(update);
  return { score, trail };
}

export function playing(play: Play, signal: AbortSignal): HTMLElement {
  const { letters, seconds } = play.state.puzzle;
  let used: number[] = [];
  /** The tiles of the word last entered. */
  let entered: number[] = [];
  /** Letters typed that have no tile stay in the word, so that it is refused as it was meant. */
  let word = '';

  const freeTile = (wanted: string): number =>
    [...letters].findIndex((letter, at) => letter === wanted && !used.includes(at));

  function spell(next: string, tapped?: number): void {
    if (next.length > LETTER_COUNT) return;
    used =
      next.length > word.length
        ? [...used, tapped ?? freeTile(next.at(-1)!)]
        : used.slice(0, next.length);
    word = next;
    pad.showWord(word, (_, at) => (used[at]! < 0 ? 'stranger' : ''));
    tiles.show(used);
  }

  function onTap(tile: number): void {
    feedback('key');
    const letter = letters[tile]!;
    if (!used.includes(tile)) spell(word + letter, tile);
    // A tile in use stands in for its twin, as in a double letter; the last one is taken back.
    else if (freeTile(letter) >= 0) spell(word + letter);
    else if (tile === used.at(-1)) spell(word.slice(0, -1));
  }

  const sayLetters = (): void =>
    announce(fill(copy.lettersAre, { letters: [...tiles.order()].join(' ') }));
  const tiles = createTiles(letters, onTap);
  const pad = createWordPad(
    {
      isListening: () => !isOver(play.round),
      onLetter: (letter) => spell(word + letter),
      onBackspace: () => spell(word.slice(0, -1)),
      onShuffle() {
        tiles.shuffle();
        sayLetters();
      },
      onEnter() {
        entered = used;
        if (word) enter(word);
        spell('');
      },
    },
    signal,
  );
  const enter = createJudge(play, data, {
    onWait: pad.wait,
    onAccept(found) {
      const allNine = found.length === LETTER_COUNT;
      const values = { word: capitals(found), n: wordScore(found) };
      pad.tell(fill(allNine ? copy.nineWord : copy.goodWord, values), allNine ? 'great' : 'good');
      feedback(allNine ? 'win' : found.length > 4 ? 'high' : 'middle');
      tiles.lift(entered.filter((tile) => tile >= 0));
    },
    onRefuse(refused, refusal) {
      const letter = 'letter' in refusal ? capitals(refusal.letter) : '';
      pad.refuse(fill(copy[refusal.kind], { word: capitals(refused), letter }));
    },
  });

  const border = createBorder(tiles.el);
  spell('');
  if (play.state.finds.length === 0) {
    pad.tell(copy.opening);
    tiles.turnOver();
  }
  sayLetters();
  const { score, trail } = scoreLine(play);
  async function askToFinish(): Promise<void> {
    const question = { title: copy.finishTitle, text: copy.finishText, action: copy.finish };
    if (await askFirst(question)) play.play({ end: true }, data);
  }
  const finish = [tag(copy.untimed), button(copy.finish, askToFinish, 'small')];
  return h(
    'div',
    { class: 'nine-board' },
    h(
      'div',
      { class: 'nine-status' },
      score,
      seconds ? createClock(play, 'nine-clock', { onSecond: border.show }, signal) : finish,
      trail,
    ),
    pad.display,
    border.el,
    pad.controls,
  );
}
