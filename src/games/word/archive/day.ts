import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import type { Day } from '../../../core/calendar.ts';
import { puzzleDay } from '../../../core/catalog-entry.ts';
import { openDay } from '../../../core/day-window.ts';
import { isOver } from '../../../core/round.ts';
import { themeOf } from '../../../core/schedule.ts';
import { iconButton, linkButton } from '../../../ui/button.ts';
import { onNewDay, onWake, today } from '../../../ui/clock.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h } from '../../../ui/dom.ts';
import { formatDay } from '../../../ui/format.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import { loadSchedule } from '../list-files.ts';
import { rules, type WordData, type WordPuzzle, type WordRound } from '../rules/game.ts';
import { entry, wordRounds } from '../saved.ts';
import { awaitLength } from '../view/await-length.ts';
import { numberLabel } from '../view/labels.ts';
import { helpLink } from '../view/markup.ts';
import { createPlay } from '../view/play.ts';
import copy from './copy/archive.json';
import { dayRoute, readPlayed, spanNow } from './played.ts';
import { dayNumbered, nextOpenDay } from './rules/days.ts';

const CALENDAR = 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5';

/** Leads to another unfinished day, and to today's word once there is none. */
function onwardLink(day: Day): HTMLElement {
  const link = linkButton(copy.today, href());
  void readPlayed().then(({ open }) => {
    const next = nextOpenDay(day, open);
    if (!next) return;
    link.href = dayRoute(next);
    link.textContent = fill(copy.play, { number: numberLabel(next) });
  });
  return link;
}

export default async function dayScreen(context: ScreenContext): Promise<void> {
  const { root, signal, path, setHeading, setActions, reopen } = context;
  const found = dayNumbered(path.join('/'), spanNow());
  if ('fault' in found) {
    setHeading(copy.title);
    onNewDay(reopen, signal);
    const archive = linkButton(copy.open, href('archive'));
    return root.append(deadEnd(copy[found.fault], archive));
  }

  const { day } = found;
  const date = formatDay(day);
  setHeading(numberLabel(day), date);
  setActions(iconButton(copy.calendar, CALENDAR, href('archive', day.slice(0, 7))), helpLink());
  const stored = await wordRounds.read('daily', day);
  const isLate = (round: WordRound | undefined): boolean =>
    day !== today() && day !== openDay(new Date(), () => round);
  const late = isLate(stored);
  const puzzle = (data: WordData): WordPuzzle => rules.daily(data, puzzleDay(entry, day));
  const length = WORDS.varyInLength
    ? (stored?.puzzle.answer.length ?? (await awaitLength(context, puzzle)))
    : brand.wordLength;
  if (!length) return;
  const play = createPlay({
    mode: 'daily',
    key: day,
    late,
    context,
    length,
    puzzle,
    resultFooter: () => onwardLink(day),
  });
  if (late && !isOver(stored)) {
    play.el.prepend(h('div', { class: 'note' }, h('p', {}, copy.noStreak)));
  }
  root.append(play.el);
  loadSchedule().then(
    (schedule) => {
      const theme = themeOf(day, schedule);
      if (theme) setHeading(numberLabel(day), `${date} · ${theme}`);
    },
    () => {},
  );
  function followClock(): void {
    const hasTurned = !isOver(play.round()) && isLate(play.round()) !== late;
    // Travel, or a clock set back, can make it a coming day again.
    if (hasTurned || day > today()) reopen();
  }
  onWake(followClock, signal);
  onNewDay(followClock, signal);
}
