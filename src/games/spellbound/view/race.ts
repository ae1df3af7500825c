import { createClock, formatClock, secondsLeft } from '../../../host/clock.ts';
import { roundsOf } from '../../../host/rounds.ts';
import { button } from '../../../ui/button.ts';
import { choice, tag } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import { followPhases, startButton } from '../../hunt/phases.ts';
import copy from '../copy/spellbound.json';
import { data, type Play } from '../game.ts';
import { botRun, BOTS, levelOf, type Level } from '../rules/bot.ts';
import { answersAmong, rivalWords, rules, totalScore } from '../rules/game.ts';
import { matchesIn } from '../rules/matches.ts';
import { tierOf } from '../words.ts';
import { createBoard } from './board.ts';
import { rivalName } from './matches.ts';
import { playerCard } from './player-card.ts';
import { raceResult } from './race-result.ts';
import { createRosette } from './rosette.ts';
import { gameTable } from './table.ts';

function lobby(play: Play, lastLevel: Level, signal: AbortSignal): HTMLElement {
  const { puzzle } = play.state;
  const againstBot = play.round.mode === 'bot';
  let level = lastLevel;
  const about = h('p', { 'aria-live': 'polite' });
  const heading = h('h2');

  function describe(): void {
    const name = againstBot ? copy[`${level}Name`] : rivalName(play.round.mode, puzzle.rival);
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
    play.play({ start: finds ? { rival: { name: level, finds } } : {} }, data);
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

function racing(play: Play, signal: AbortSignal): HTMLElement {
  const { puzzle } = play.state;
  const board = createBoard(play, signal);
  const name = rivalName(play.round.mode, puzzle.rival);
  const you = playerCard(copy.you);
  const rival = playerCard(name, play.round.mode === 'bot' && tag(copy.bot));
  const theirs = (): string[] => rivalWords(puzzle, puzzle.seconds! - secondsLeft(play));
  const mine = (): string[] => answersAmong(play.state.finds, puzzle);

  function update(): void {
    const lead = Math.max(totalScore(mine()), totalScore(theirs()), 1);
    you.show(totalScore(mine()), mine().length, lead);
    rival.show(totalScore(theirs()), theirs().length, lead);
  }
  const news = (): string =>
    name && fill(copy.standing, { mine: totalScore(mine()), name, theirs: totalScore(theirs()) });
  play.watch(update);
  const clock = createClock(play, 'spell-clock', { onSecond: update, news }, signal);

  async function stop(): Promise<void> {
    const text = name ? fill(copy.stopAgainst, { name }) : copy.stopText;
    if (await askFirst({ title: copy.stopTitle, text, action: copy.stop }))
      play.play({ end: true }, data);
  }

  const status = h('div', { class: 'spell-status' }, you.el, clock, name && rival.el);
  return gameTable(play, status, button(copy.stop, stop, 'small'), board.el);
}

/** A timed round: against a bot, against a friend's run, or to set a run for a friend. */
export async function showRace(
  context: ScreenContext,
  stage: HTMLElement,
  play: Play,
): Promise<void> {
  const [lastRace] = play.round.mode === 'bot' ? matchesIn(await roundsOf(rules).list('bot')) : [];
  followPhases(play, stage, context.signal, {
    before: (signal) => lobby(play, levelOf(lastRace?.rival) ?? 'easy', signal),
    during: (signal) => racing(play, signal),
    after: (fresh) => raceResult(context, play, fresh),
  });
}
