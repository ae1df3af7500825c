import { addDays, type Day } from '../core/calendar.ts';
import { isInTime, isUnderWay, openDay } from '../core/day-window.ts';
import type { Game } from '../core/game.ts';
import { isOver } from '../core/round.ts';
import { everySecond, onWake, today } from '../ui/clock.ts';
import { say } from '../ui/messages.ts';
import { notify } from '../ui/notices.ts';
import type { ScreenContext } from '../ui/screen.ts';
import copy from './copy/shelf-game.json';
import { roundsOf } from './rounds.ts';

/** The day whose puzzle is open, by the rounds that are at hand. */
export const dayInPlay = (rules: Game): Day =>
  openDay(new Date(), (day) => roundsOf(rules).peek('daily', day));

export interface DayOnScreen {
  rules: Game;
  day: Day;
  /** Whether a move is half made. */
  isBusy?(): boolean;
  /** Whether the game has had its last day. Then not even its result stays. */
  hasEnded?(): boolean;
  /** What is said when the screen moves on by itself. */
  news?: string;
}

/**
 * An untouched board moves to the new day by itself. A result stays, and offers the new day.
 * Gives a function that looks at once, and says whether the screen still stands.
 */
export function followDay(
  { signal, reopen }: ScreenContext,
  { rules, day, isBusy, hasEnded, news = copy.newDay }: DayOnScreen,
): () => boolean {
  let offered = false;
  function moveOn(): void {
    // A sheet that was left open is about the day that has gone.
    document.querySelector('dialog')?.close();
    reopen();
  }
  function look(awoke: boolean): void {
    if (day === dayInPlay(rules)) return;
    const round = roundsOf(rules).peek('daily', day);
    const inTime = isInTime(day, new Date());
    if (inTime && (isUnderWay(round) || isBusy?.())) return;
    if (awoke || hasEnded?.()) return moveOn();
    if (round?.goesOn && inTime) {
      if (!offered)
        signal.addEventListener('abort', notify(news, { label: copy.playIt, run: reopen }));
      offered = true;
    } else if (!isOver(round) || round?.goesOn) {
      moveOn();
      setTimeout(say, 300, news);
    }
  }
  everySecond(() => look(false), signal);
  onWake(() => look(true), signal);
  // Yesterday's round may still be under way, and known only to the database.
  const yesterday = addDays(today(), -1);
  if (isInTime(yesterday, new Date())) void roundsOf(rules).read('daily', yesterday);
  return () => {
    look(false);
    return !signal.aborted;
  };
}
