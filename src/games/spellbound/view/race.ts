import { choice } from '../../../ui/controls.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { pop } from '../../../ui/motion.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import { formatClock, runCountdown, secondsLeft } from '../../../host/clock.ts';
import { followPhases, startButton } from '../../hunt/phases.ts';
import copy from '../copy/spellbound.json';
import type { Play } from '../game.ts';
import { BOTS, botRun, levelOf, type Level } from '../rules/bot.ts';
import { answersAmong, rivalWords, totalScore } from '../rules/game.ts';
import { tierOf } from '../words.ts';
import { createBoard } from './board.ts';
import { raceResult, rivalName } from './race-result.ts';
import { createRosette } from './rosette.ts';
import { gameTable, toolButton } from './table.ts';

function lobby(play: Play, signal: AbortSignal): HTMLElement {
  const { puzzle } = play.state;
  const againstBot = play.round.mode === 'bot';
  let level = levelOf(puzzle) ?? 'easy';
  const about = h('p', { 'aria-live': 'polite' });
  const heading = h('h2');

  function describe(): void {
    const name = againstBot ? copy[`${level}Name`] : rivalName(play);
    const aboutFriend = puzzle.rival ? copy.challengedAbout : copy.challengeAbout;
    heading.textContent = name ? fill(copy.raceAgainst, { name }) : copy.challengeTitle;
    about.textContent = againstBot ? copy[`${level}About`] : aboutFriend;
  }
  function chooseLevel(chosen: Level): void {
    level = chosen;
    describe();
  }
  function start(): void {
    const finds = againstBot && botRun(puzzle, BOTS[level].pace, tierOf, Math.random);
    play.play(
      { start: Date.now() },
      finds ? { puzzle: { ...puzzle, rival: { name: level, finds } } } : {},
    );
  }
  describe();

  const rosette = createRosette();
  rosette.lay(1, false);
  const levels = { easy: copy.easy, medium: copy.medium, hard: copy.hard };
  return h(
    'div',
    { class: 'spell-lobby' },
    rosette.el,
    h('div', {}, heading, about),
    againstBot && choice(copy.level, levels, level, chooseLevel),
    startButton(fill(copy.start, { time: formatClock(puzzle.seconds!) }), start, signal),
  );
}

function playerCard(
  name: string,
  tag?: Child,
): { el: HTMLElement; show(words: string[], total: number): void } {
  const [score, count] = [h('b'), h('span')];
  const el = h(
    'div',
    { class: 'spell-player' },
    h('p', {}, h('bdi', {}, name), tag),
    h('p', {}, score, ' ', count),
  );
  return {
    el,
    show(words, total) {
      const points = String(totalScore(words));
      if (score.textContent && score.textContent !== points) pop(score);
      score.textContent = points;
      count.textContent = plural(copy.words, words.length);
      withVars(el, { filled: totalScore(words) / total });
    },
  };
}

function racing(play: Play, signal: AbortSignal): HTMLElement {
  const { puzzle } = play.state;
  const board = createBoard(play, signal);
  const clock = h('p', { class: 'spell-clock', role: 'timer' });
  const name = rivalName(play);
  const you = playerCard(copy.you);
  const rival = playerCard(
    name,
    play.round.mode === 'bot' && h('span', { class: 'tag' }, copy.bot),
  );
  const theirs = (): string[] => rivalWords(puzzle, puzzle.seconds! - secondsLeft(play.state));
  const mine = (): string[] => answersAmong(play.state.finds, puzzle);

  function update(): void {
    const left = secondsLeft(play.state);
    const lead = Math.max(totalScore(mine()), totalScore(theirs()), 1);
    clock.textContent = formatClock(left);
    clock.classList.toggle('urgent', left <= 10);
    you.show(mine(), lead);
    rival.show(theirs(), lead);
  }
  const news = (): string =>
    name && fill(copy.standing, { mine: totalScore(mine()), name, theirs: totalScore(theirs()) });
  update();
  play.watch(update);
  runCountdown({ hunt: () => play.state, onSecond: update, onTimeUp: board.finish, news }, signal);

  async function stop(): Promise<void> {
    const question = { title: copy.stopTitle, text: copy.stopText, action: copy.stop };
    if (await askFirst(question)) await board.finish();
  }

  const status = h('div', { class: 'spell-status' }, you.el, clock, name && rival.el);
  return gameTable(play, status, toolButton(copy.stop, stop), board.el);
}

/** A timed round: against a bot, against a friend's run, or to set a run for a friend. */
export function showRace(context: ScreenContext, stage: HTMLElement, play: Play): void {
  followPhases(play, stage, context.signal, {
    before: (signal) => lobby(play, signal),
    during: (signal) => racing(play, signal),
    after: (fresh) => raceResult(context, play, fresh),
  });
}
