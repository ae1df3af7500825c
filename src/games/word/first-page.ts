import { brand } from 'virtual:brand';
import { addDays, type Day } from '../../core/calendar.ts';
import { openDay } from '../../core/day-window.ts';
import { isOver } from '../../core/round.ts';
import { glanceAt, glanceAtSetting, jot } from '../../store/glance.ts';
import { swapWideKeys } from '../../ui/keyboard.ts';
import { listenForKeys } from '../../ui/typing.ts';
import { knownLength } from './day-length.ts';
import { cluesFor } from './rules/clues.ts';
import { isFull, typed } from './rules/draft.ts';
import type { WordRound } from './rules/game.ts';
import { drawBoard, setUpBoard } from './view/board.ts';
import { getsPastCover, setUpCover } from './view/cover.ts';
import { hintSlot } from './view/hint-slot.ts';
import { widenToday } from './view/widen.ts';

// Today, until the engine arrives: it shows the stored guesses, takes keys and judges nothing.

/** What the first page leaves for the engine. */
export interface FirstPage {
  day: Day;
  /** Every key that reached the board. */
  pressed: string[];
}

let shown: FirstPage | undefined;

const glanceAtRound = (day: Day): WordRound | undefined => glanceAt(`log/word/daily/${day}`);

/** Brings Today's markup to life. Gives its day, or nothing if only the engine can draw that game. */
export function showFirstPage(root: HTMLElement, signal: AbortSignal): Day | undefined {
  const day = openDay(new Date(), glanceAtRound);
  const round = glanceAtRound(day);
  const guesses = round?.turns.flatMap(({ move }) => ('guess' in move ? move.guess : [])) ?? [];
  const isPlain = round
    ? !isOver(round) && round.outOf === brand.tries && round.score === guesses.length
    : [day, addDays(day, -1)].every(
        (date) => glanceAtRound(date) ?? !glanceAt(`round/word/daily/${date}`),
      );
  const length = WORDS.varyInLength ? knownLength(day, round) : brand.wordLength;
  if (!isPlain || (WORDS.varyInLength && !length)) return undefined;

  const clues = cluesFor(guesses, round?.puzzle.answer ?? '');
  const [cover, play] = [...root.children] as [HTMLElement, HTMLElement];
  const note = play.firstElementChild!;
  const [mode, heldDay, ...held] = glanceAt<string[]>('value/heldKeys') ?? [];
  const pressed: string[] = [];
  let draft = '';
  let isEntered = false;

  function passCover(): void {
    cover.remove();
    jot('value/coverDay', day);
  }

  function onKey(key: string): void {
    if (!getsPastCover(cover, key, passCover)) return;
    pressed.push(key);
    isEntered ||= key === 'enter' && isFull(draft, length!);
    // An entered guess outlives a reload, with the keys that follow it.
    if (isEntered) jot('value/heldKeys', ['daily', day, ...pressed]);
    else if (key !== 'enter') draft = typed(draft, key, length!);
    drawBoard(play, { clues, turned: Infinity, draft });
  }

  if (round || glanceAt('value/coverDay') === day) cover.remove();
  else setUpCover(cover, day);
  if (glanceAt('value/seenHelp')) note.remove();
  note.querySelector('button')!.onclick = () => note.remove();
  if (WORDS.varyInLength) widenToday(play, length!);
  if (WORDS.hintLines) hintSlot(play);
  setUpBoard(play);
  if (glanceAtSetting('swapKeys') === true) swapWideKeys(play);
  drawBoard(play, { clues, turned: Infinity, draft });
  if (mode === 'daily' && heldDay === day) held.forEach(onKey);
  listenForKeys({ onKey }, signal);
  shown = { day, pressed };
  signal.addEventListener('abort', () => (shown = undefined));
  return day;
}

/** The first page, if it is on screen and no one has taken it over yet. */
export function takeFirstPage(): FirstPage | undefined {
  const page = shown;
  shown = undefined;
  return page;
}
