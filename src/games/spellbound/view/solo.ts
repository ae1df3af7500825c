import { addDays } from '../../../core/calendar.ts';
import { puzzleDay } from '../../../core/catalog-entry.ts';
import { replay } from '../../../core/play.ts';
import { playAnother } from '../../../host/practice.ts';
import { focusResult } from '../../../host/result.ts';
import { roundsOf } from '../../../host/rounds.ts';
import { shelfResult } from '../../../host/shelf-result.ts';
import { button } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { announce } from '../../../ui/messages.ts';
import { motionIsOn, pause } from '../../../ui/motion.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { askFirst, openSheet } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/spellbound.json';
import { data, type Play } from '../game.ts';
import { isPangram } from '../rules/boards.ts';
import { answersAmong, rules, totalScore } from '../rules/game.ts';
import { rankIndex, RANKS, STREAK_SHARE } from '../rules/ranks.ts';
import { createBoard } from './board.ts';
import { createProgress, nextRank, rankName } from './progress.ts';
import { createRosette } from './rosette.ts';
import { gameTable } from './table.ts';
import { allAnswers, hints, letterRow } from './word-lists.ts';

/** The daily result shows itself on reaching the streak's rank and the last but one. */
const CELEBRATED = [STREAK_SHARE, RANKS.at(-2)!.share];
/** Long enough to see the word that did it. */
const LINGER_MS = 1300;

const isFinished = ({ state, round }: Play): boolean =>
  state.stopped || round.score === round.outOf;

function result(context: ScreenContext, play: Play, fall: boolean): HTMLElement {
  const { puzzle, finds } = play.state;
  const found = answersAmong(finds, puzzle);
  const [score, total] = [totalScore(found), totalScore(puzzle.answers)];
  const rank = rankIndex(score, total);
  const pangrams = found.filter(isPangram).length;
  const tally = `${plural(copy.words, found.length)}, ${plural(copy.pangrams, pangrams)}`;
  const rosette = createRosette();
  rosette.lay(score / total, fall);
  const course = '🟩'.repeat(rank) + '⬜'.repeat(RANKS.length - 1 - rank);
  return shelfResult(context, play, {
    picture: rosette.el,
    headline: rankName(rank),
    summary: [
      h('p', {}, `${fill(copy.pointsOf, { score, total })} · ${tally}`),
      !play.state.stopped && soft(nextRank(score, total)),
    ],
    details: isFinished(play) && h('div', { class: 'card' }, allAnswers(puzzle, found)),
    share: () => ({
      symbols: `${course} ${rankName(rank)} ${'🔶'.repeat(pangrams)}`.trim(),
      words: `${rankName(rank)}: ${tally}`,
    }),
  });
}

async function showYesterday(play: Play): Promise<void> {
  const day = addDays(play.round.key, -1);
  const round = await roundsOf(rules).read('daily', day);
  const board = round?.puzzle ?? rules.daily(data, puzzleDay(play.entry, day));
  const finds = round ? replay(rules, round).finds : [];
  openSheet(
    copy.yesterdaysAnswers,
    letterRow(board),
    allAnswers(board, answersAmong(finds, board)),
  );
}

/** The daily board or a practice one: no clock, and ranks to climb. */
export function showSolo(context: ScreenContext, stage: HTMLElement, play: Play): void {
  if (isFinished(play)) return stage.append(result(context, play, false));
  const { daily, answers } = play.state.puzzle;
  const total = totalScore(answers);
  const board = createBoard(play, context.signal);
  const progress = createProgress(total);
  const rosette = createRosette();
  const showResult = (): unknown => openSheet(copy.soFar, result(context, play, true));
  const scoreButton = h('button', {
    class: 'spell-score',
    'aria-haspopup': 'dialog',
    onclick: showResult,
  });
  let score = 0;

  async function giveUp(): Promise<void> {
    if (play.state.finds.length === 0) return playAnother(rules);
    const question = { title: copy.finishTitle, text: copy.finishText, action: copy.showAnswers };
    if (await askFirst(question)) play.play({ end: true }, data);
  }

  async function celebrate(before: number): Promise<void> {
    const rank = rankIndex(score, total);
    if (rank > rankIndex(before, total)) announce(fill(copy.newRank, { rank: rankName(rank) }));
    if (!daily || !CELEBRATED.some((share) => before < share * total && score >= share * total))
      return;
    const reached = score;
    await pause(LINGER_MS);
    // Someone in full flow is not interrupted.
    const isBusy = board.isSpelling() || score !== reached || document.querySelector('dialog');
    if (!isBusy && !context.signal.aborted) showResult();
  }

  async function end(here: boolean): Promise<void> {
    if (here && !play.state.stopped && motionIsOn()) await pause(LINGER_MS);
    setChildren(stage, result(context, play, here));
    if (here) focusResult(stage);
  }

  function update(here: boolean): void {
    const before = score;
    score = play.round.score;
    progress.update(score, here);
    rosette.lay(score / total, here);
    setChildren(
      scoreButton,
      h('b', {}, score),
      ' ',
      h('span', {}, daily && score > 0 ? copy.share : copy.points),
    );
    scoreButton.disabled = !daily || score === 0;
    if (isFinished(play)) void end(here);
    else if (here) void celebrate(before);
  }
  update(false);
  play.watch(update);

  const tools = [
    button(copy.hints, () => openSheet(copy.hints, hints(play.state)), 'small'),
    daily
      ? button(copy.yesterday, () => showYesterday(play), 'small')
      : button(copy.newBoard, giveUp, 'small'),
  ];
  stage.append(
    gameTable(
      play,
      h('div', { class: 'spell-status' }, rosette.el, progress.el, scoreButton),
      tools,
      board.el,
    ),
  );
}
