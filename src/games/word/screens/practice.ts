import { addDays } from '../../../core/calendar.ts';
import { seededRandom } from '../../../core/random.ts';
import { randomId } from '../../../store/player.ts';
import { today } from '../../../ui/clock.ts';
import { h } from '../../../ui/dom.ts';
import { icon } from '../../../ui/icons.ts';
import { cacheLaterFeatures } from '../../../ui/loading.ts';
import { announce, reportMissingPart, warn } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import playCopy from '../copy/play.json';
import copy from '../copy/practice.json';
import { puzzleOf } from '../lists.ts';
import type { WordPuzzle, WordRound } from '../rules/game.ts';
import { DAYS_AHEAD, pickPracticeWord, RECENT_WORDS } from '../rules/practice.ts';
import { currentAnswers, dailyAnswer, type Schedule } from '../../../core/schedule.ts';
import { practiceKey, recentPractice } from '../saved-extras.ts';
import { wordRounds } from '../saved.ts';
import { helpLink } from '../view/header.ts';
import { endText } from '../view/phrases.ts';
import { createPlay } from '../view/play.ts';
import './practice.css';

const icons = {
  hint: 'M9 18h6m-5 3h4M9 15v-1.5a6 6 0 1 1 6 0V15z',
  giveUp: 'M6 21V4h12l-3 4 3 4H6',
  newWord: 'M12 5v14M5 12h14',
};

/** Drawn by the game's key, so that two tabs that begin it at once draw the same word. */
function drawPuzzle(schedule: Schedule, key: string): WordPuzzle {
  const coming = Array.from({ length: DAYS_AHEAD + 1 }, (_, ahead) =>
    dailyAnswer(addDays(today(), ahead), schedule),
  );
  const recent = recentPractice.get();
  const word = pickPracticeWord(currentAnswers(schedule), coming, recent, seededRandom(key));
  recentPractice.set([...recent, word].slice(-RECENT_WORDS));
  return puzzleOf(word);
}

export default async function practiceScreen({
  root,
  signal,
  setHeading,
  setActions,
}: ScreenContext): Promise<void> {
  let game = new AbortController();
  let shownKey = '';

  function newWord(): void {
    practiceKey.set(randomId());
    announce(copy.fresh);
    // So that Enter submits the next guess, rather than pressing New word again.
    document.querySelector('h1')?.focus();
  }

  function showGame(): void {
    if (!practiceKey.get()) return practiceKey.set(randomId());
    if (shownKey === practiceKey.get()) return;
    shownKey = practiceKey.get();
    game.abort();
    const gameSignal = (game = new AbortController()).signal;
    const tool = (name: keyof typeof icons, onclick: () => unknown): HTMLElement =>
      h('button', { class: 'button small', onclick }, icon(icons[name]), copy[name]);
    const tools = h(
      'div',
      { class: 'tools' },
      tool('hint', () => withRound(hint)),
      tool('giveUp', () => withRound(giveUp)),
      tool('newWord', newWord),
    );
    const play = createPlay({
      mode: 'practice',
      key: shownKey,
      signal: gameSignal,
      puzzle: (schedule) => drawPuzzle(schedule, shownKey),
      onUpdate: (round) => (tools.hidden = (round?.status ?? 'playing') !== 'playing'),
      resultFooter: () =>
        h('button', { class: 'button', onclick: newWord }, icon(icons.newWord), copy.newWord),
    });

    async function withRound(action: (round: WordRound) => void): Promise<void> {
      await play.session.prepare();
      const round = play.session.begin();
      if (round) action(round);
      else warn(playCopy.unchecked);
    }

    function giveUp(round: WordRound): void {
      const tags = [...round.tags, 'gaveUp'];
      announce(
        endText(wordRounds.save({ ...round, status: 'lost', tags, finishedAt: Date.now() })),
      );
    }

    function hint(round: WordRound): void {
      cacheLaterFeatures();
      import('../coach/hints.ts').then(
        ({ showHint }) => showHint(round, play.el, gameSignal),
        reportMissingPart,
      );
    }

    play.el.prepend(tools);
    root.replaceChildren(play.el);
  }

  setHeading(copy.title, copy.detail);
  setActions(helpLink());
  signal.addEventListener('abort', () => game.abort());
  // Where localStorage is cleared or full, only the database knows the game under way.
  if (!practiceKey.get()) await practiceKey.read();
  if (signal.aborted) return;
  practiceKey.watch(showGame, signal);
  showGame();
}
