import { brand } from 'virtual:brand';
import { addDays } from '../../../core/calendar.ts';
import { everySecond, onWake, today } from '../../../ui/clock.ts';
import { h } from '../../../ui/dom.ts';
import { SHELF } from '../../../ui/icons.ts';
import { dismissButton, say } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { BLANK } from '../../../ui/typing.ts';
import copy from '../copy/today.json';
import { loadSchedule, puzzleOf } from '../lists.ts';
import { isInTime, isUnderWay, openDay } from '../../../core/day-window.ts';
import { dailyAnswer, themeOf } from '../../../core/schedule.ts';
import { coverDay, seenHelp, wordRounds } from '../saved.ts';
import { createCover } from '../view/cover.ts';
import { dateLabel, helpLink, iconLink, numberLabel } from '../view/header.ts';
import { createPlay } from '../view/play.ts';

const dayInPlay = (): string => openDay(new Date(), (day) => wordRounds.peek('daily', day));

export default function todayScreen(context: ScreenContext): void {
  const { root, signal, setHeading, setActions, reopen } = context;
  const day = dayInPlay();
  const number = numberLabel(day);
  const date = dateLabel(day);
  const note = h(
    'div',
    { class: 'note' },
    h('p', {}, copy.firstVisit),
    dismissButton(() => seenHelp.set(true)),
  );
  let cover: HTMLElement | undefined;

  function passCover(): void {
    if (!cover) return;
    cover.remove();
    cover = undefined;
    coverDay.set(day);
  }

  const play = createPlay({
    mode: 'daily',
    key: day,
    signal,
    puzzle: (schedule) => puzzleOf(dailyAnswer(day, schedule)),
    onNewDay: reopen,
    beforeKey(key) {
      if (hasLapsed()) {
        moveOn();
        return false;
      }
      if (cover && key !== 'backspace' && key !== BLANK) {
        passCover();
        return key !== 'enter';
      }
      return !cover;
    },
    onUpdate(round) {
      if (round?.moves.length) passCover();
      if (round && round.status !== 'playing' && !seenHelp.get()) seenHelp.set(true);
    },
  });

  const isOver = (): boolean => (play.session.round()?.status ?? 'playing') !== 'playing';

  /** A result stays on screen, and a game under way has until its time is up. */
  function hasLapsed(): boolean {
    if (day === dayInPlay() || isOver()) return false;
    return !((play.isTyping() || isUnderWay(play.session.round())) && isInTime(day, new Date()));
  }

  function moveOn(): void {
    reopen();
    setTimeout(say, 300, copy.newDay);
  }

  if (coverDay.get() !== day && !play.session.round()?.moves.length) {
    cover = createCover(date, number, () => {
      passCover();
      document.querySelector('h1')?.focus();
    });
    root.append(cover);
  }
  const showNote = (): unknown => (seenHelp.get() ? note.remove() : play.el.prepend(note));
  showNote();
  // At a game's end the result hides it: sooner, and the board would jump during the reveal.
  seenHelp.watch(() => isOver() || showNote(), signal);
  coverDay.watch(() => coverDay.get() === day && passCover(), signal);
  root.append(play.el);
  setHeading(brand.name, `${number} · ${date}`);
  setActions(brand.games.length > 0 && iconLink('#/games', copy.games, SHELF), helpLink());

  loadSchedule().then(
    (schedule) => {
      const theme = themeOf(day, schedule);
      if (!theme) return;
      setHeading(brand.name, `${number} · ${theme}`);
      cover?.querySelector('b')?.append(` · ${theme}`);
    },
    () => {},
  );
  // Yesterday's game may still be under way, and known only to the database.
  const yesterday = addDays(today(), -1);
  if (isInTime(yesterday, new Date())) void wordRounds.read('daily', yesterday);
  everySecond(() => hasLapsed() && moveOn(), signal);
  onWake(() => (hasLapsed() || (isOver() && day !== dayInPlay())) && reopen(), signal);
}
