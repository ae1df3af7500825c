import { brand } from 'virtual:brand';
import type { Streaks } from '../../../core/streaks.ts';
import { afterFrame } from '../../../ui/after-frame.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { cacheLaterFeatures } from '../../../ui/loading.ts';
import { motionIsOn } from '../../../ui/motion.ts';
import { shareButtons } from '../../../ui/share.ts';
import { plural } from '../../../ui/format.ts';
import { fill, upper } from '../../../ui/text.ts';
import copy from '../copy/result.json';
import { suggestKeeping } from '../keep-streak.ts';
import { difficultyOf, type WordRound } from '../rules/game.ts';
import { openDay } from '../../../core/day-window.ts';
import { dailyStreaks, outcomeOf } from '../rules/statistics.ts';
import { wordRounds } from '../saved.ts';
import { createDefinition } from './definition.ts';
import { createMedallion, liftMedallion } from './medallion.ts';
import { createNextWord } from './next-word.ts';
import './result.css';
import { shareTextOf } from './share-text.ts';

export interface ResultOptions {
  /** The game ended here and now, so the medallion is laid. */
  fresh: boolean;
  signal: AbortSignal;
  /** The last row, for a game that is not today's. */
  footer?: Child;
  /** Opens the new day's puzzle. Today gives this, and gets the countdown. */
  onNewDay?(): void;
}

/** The later features are fetched once the medallion has had the device to itself. */
const IDLE_AFTER_MS = 3000;

const REVIEW_AFTER_MS = 2000;

/** The coach searches in a worker while the result is read. Review reports any failure. */
function prepareReview(round: WordRound, signal: AbortSignal): void {
  if (signal.aborted) return;
  import('../coach/review.ts').then(
    (coach) => signal.aborted || coach.prepareReview(round),
    () => {},
  );
}

function headline({ status, moves, limit = brand.tries }: WordRound): string {
  if (status === 'lost') return copy.lost;
  const praise = [copy.praise1, copy.praise2, copy.praise3, copy.praise4, copy.praise5];
  return moves.length === limit ? copy.praiseLast : praise[Math.min(moves.length, 5) - 1]!;
}

function answerTiles(word: string): HTMLElement {
  const tiles = [...word].map((letter) => h('b', { class: 'stone', 'data-state': 'set' }, letter));
  return h(
    'p',
    { class: 'answer', role: 'img', 'aria-label': upper(word), translate: 'no' },
    tiles,
  );
}

async function ownStreaks(): Promise<Streaks> {
  const dailies = await wordRounds.list('daily');
  const open = openDay(new Date(), (day) => dailies.find(({ key }) => key === day));
  return dailyStreaks(dailies.map(outcomeOf), open);
}

function streakLine({ status }: WordRound, fresh: boolean): HTMLElement {
  const line = h('p', { class: 'streak' });
  void ownStreaks().then(({ current, best }) => {
    line.append(
      h('b', {}, fill(copy.streak, { n: current })),
      ` · ${fill(copy.best, { n: best })}`,
    );
    if (fresh && status === 'won') void suggestKeeping(current);
  });
  return line;
}

function facts(round: WordRound): string {
  const { status, moves, tags } = round;
  const difficulty = { normal: '', hard: copy.hard, strict: copy.strict }[difficultyOf(round)];
  return [
    status === 'won' && plural(copy.guesses, moves.length),
    difficulty,
    tags.includes('hinted') && copy.hinted,
    tags.includes('late') && copy.late,
  ]
    .filter(Boolean)
    .join(' · ');
}

function createResult(round: WordRound, options: ResultOptions): HTMLElement {
  const { fresh, signal, footer, onNewDay } = options;
  const { status, mode, key, moves, puzzle, tags } = round;
  const word = puzzle.shown ?? puzzle.answer;
  const won = status === 'won';
  // An earlier day that is only looked at again has nothing to say about the present streak.
  const showsStreak = mode === 'daily' && !tags.includes('late') && (fresh || !!onNewDay);
  const link = (href: string, label: string): HTMLElement => h('a', { href }, label);
  const medallion = won && createMedallion(moves.length, key, plural(copy.medallion, moves.length));
  return h(
    'section',
    { class: 'result', 'data-result': status, 'aria-label': copy.result },
    medallion,
    h(
      'div',
      { class: 'verdict' },
      h('h2', {}, headline(round)),
      won ? h('p', { class: 'word', translate: 'no' }, upper(word)) : answerTiles(word),
      h('p', {}, facts(round)),
      showsStreak && streakLine(round, fresh),
    ),
    createDefinition(word),
    h(
      'div',
      { class: 'buttons' },
      shareButtons(() => shareTextOf(round)),
    ),
    h(
      'p',
      { class: 'result-links' },
      moves.length > 0 && link(`#/review/${mode}/${encodeURIComponent(key)}`, copy.review),
      mode === 'daily' && link('#/archive', copy.archive),
      brand.games.length > 0 && link('#/games', copy.games),
    ),
    onNewDay
      ? createNextWord(key, onNewDay, signal)
      : footer && h('div', { class: 'buttons' }, footer),
  );
}

/** Sets the text, makes room and paints, a frame each: together they would stall a slow phone. */
async function enter(panel: HTMLElement, play: HTMLElement): Promise<void> {
  const medallion = panel.querySelector<HTMLElement>('.medallion');
  const lay = medallion && liftMedallion(medallion);
  panel.classList.add('unseen', 'offstage');
  await afterFrame();
  play.append(panel);
  await afterFrame();
  panel.classList.remove('offstage');
  await afterFrame();
  panel.classList.replace('unseen', 'fresh');
  lay?.();
}

/** Shows the result in the keyboard's place. */
export async function appendResult(
  play: HTMLElement,
  round: WordRound,
  options: ResultOptions,
): Promise<HTMLElement> {
  const panel = createResult(round, options);
  if (options.fresh && motionIsOn()) await enter(panel, play);
  else play.append(panel);
  setTimeout(cacheLaterFeatures, IDLE_AFTER_MS);
  setTimeout(prepareReview, REVIEW_AFTER_MS, round, options.signal);
  return panel;
}
