import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { carryLine } from '../../../host/carry-offer.ts';
import { nextGameSlot } from '../../../host/next-game.ts';
import { placesRow } from '../../../host/places.ts';
import { nextPuzzle, resultPanel, type ResultOptions } from '../../../host/result.ts';
import { readStreaks } from '../../../host/streaks.ts';
import { afterFrame } from '../../../ui/after-frame.ts';
import { buttons, linkButton } from '../../../ui/button.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { cacheLaterFeatures, LULL_IN_PLAY_MS } from '../../../ui/loading.ts';
import { motionIsOn } from '../../../ui/motion.ts';
import { fill, upper } from '../../../ui/text.ts';
import { prepareReview } from '../coach/load.ts';
import copy from '../copy/result.json';
import { suggestKeeping } from '../keep-streak.ts';
import { difficultyOf, type WordRound } from '../rules/game.ts';
import { entry } from '../saved.ts';
import { createDefinition } from './definition.ts';
import { createMedallion, liftMedallion } from './medallion.ts';
import './result.css';
import { sharedResult } from './share-text.ts';
import type { StageOptions } from './stage.ts';

interface WordResultOptions extends StageOptions {
  /** The game ended here and now, so the medallion is laid. */
  fresh: boolean;
  /** For a game that is not stored: a line below its facts, and its own share and last rows. */
  own?: { line: Child } & Pick<ResultOptions, 'share' | 'details'>;
}

const REVIEW_AFTER_MS = 2000;

/** The next game's link loads every game's rules, so it lets a new result be drawn first. */
const MEDALLION_MS = 1500;
const SETTLE_MS = 500;

function headline({ status, score, outOf }: WordRound): string {
  if (status === 'lost') return copy.lost;
  const praise = [copy.praise1, copy.praise2, copy.praise3, copy.praise4, copy.praise5];
  return score === outOf ? copy.praiseLast : praise[Math.min(score, 5) - 1]!;
}

function answerTiles(word: string): HTMLElement {
  const tiles = [...word].map((letter) => h('b', { class: 'stone', 'data-state': 'set' }, letter));
  return h(
    'p',
    { class: 'answer', role: 'img', 'aria-label': upper(word), translate: 'no' },
    tiles,
  );
}

function streakLine({ status }: WordRound, fresh: boolean): HTMLElement {
  const line = h('p', { class: 'streak' });
  void readStreaks(entry).then(({ current, best }) => {
    line.append(
      h('b', {}, fill(copy.streak, { n: current })),
      ` · ${fill(copy.best, { n: best })}`,
    );
    if (fresh && status === 'won') void suggestKeeping(current);
  });
  return line;
}

function facts(round: WordRound): string {
  const { status, score, tags } = round;
  const difficulty = { normal: '', hard: copy.hard, strict: copy.strict }[difficultyOf(round)];
  return [
    status === 'won' && plural(copy.guesses, score),
    difficulty,
    tags.includes('hinted') && copy.hinted,
    tags.includes('late') && copy.late,
  ]
    .filter(Boolean)
    .join(' · ');
}

const countdown = (left: Record<string, number>): Child => [
  `${copy.nextWord} `,
  h(
    'b',
    { role: 'timer' },
    Object.values(left)
      .map((part) => String(part).padStart(2, '0'))
      .join(':'),
  ),
];

function createResult(
  round: WordRound,
  { fresh, context, resultFooter, meaning, own }: WordResultOptions,
): HTMLElement {
  const { status, mode, key, score, puzzle, tags } = round;
  const word = puzzle.shown ?? puzzle.answer;
  const won = status === 'won';
  // An earlier day that is only looked at again has nothing to say about the present streak.
  const showsStreak = mode === 'daily' && !tags.includes('late') && (fresh || !resultFooter);
  // A pack's words are its maker's to tell, and the coach knows words of the game's own length.
  const inPack = mode === 'pack';
  const canReview = score > 0 && !inPack && puzzle.answer.length === brand.wordLength;
  const review = FEATURES.coach && canReview && linkButton(copy.review, href('review', mode, key));
  return resultPanel(
    { entry, round },
    {
      props: { class: 'result', 'data-result': status, 'aria-label': copy.result },
      picture: won && createMedallion(score, key, plural(copy.medallion, score)),
      headline: headline(round),
      summary: [
        won ? h('p', { class: 'word', translate: 'no' }, upper(word)) : answerTiles(word),
        h('p', {}, facts(round)),
        showsStreak && streakLine(round, fresh),
        own?.line,
      ],
      note: meaning ? h('p', { class: 'definition' }, meaning) : createDefinition(word),
      share: inPack ? undefined : () => sharedResult(round),
      // Today's band has the places already, which leaves its result room for the next game.
      details: resultFooter
        ? [buttons(review, resultFooter()), placesRow({ games: copy.games, archive: copy.archive })]
        : [
            buttons(
              review,
              nextGameSlot(
                context,
                entry.id,
                fresh ? (motionIsOn() ? MEDALLION_MS : SETTLE_MS) : 0,
              ),
            ),
            nextPuzzle(context, key, countdown),
          ],
      ...own,
    },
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
  options: WordResultOptions,
): Promise<HTMLElement> {
  const panel = createResult(round, options);
  const nextWord =
    options.fresh && !options.own && panel.querySelector('.next-puzzle')?.parentElement;
  if (nextWord) void carryLine(entry).then((line) => line && nextWord.before(line));
  if (options.fresh && motionIsOn()) await enter(panel, play);
  else play.append(panel);
  // The typing spot stays until the focus has left it, or a screen reader would lose its place.
  if (play.querySelector('.typing-spot:focus-within'))
    panel.querySelector('h2')!.focus({ preventScroll: true });
  cacheLaterFeatures(LULL_IN_PLAY_MS);
  if (!options.own) setTimeout(prepareReview, REVIEW_AFTER_MS, round, options.context.signal);
  return panel;
}
