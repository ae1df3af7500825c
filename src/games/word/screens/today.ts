import { brand } from 'virtual:brand';
import type { Day } from '../../../core/calendar.ts';
import { puzzleDay } from '../../../core/catalog-entry.ts';
import { isOver } from '../../../core/round.ts';
import { themeOf } from '../../../core/schedule.ts';
import { dayInPlay, followDay } from '../../../host/daily.ts';
import { networkIsFree } from '../../../ui/loading.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import copy from '../copy/today.json';
import { takeFirstPage } from '../first-page.ts';
import { loadSchedule } from '../list-files.ts';
import { rules } from '../rules/game.ts';
import { coverDay, entry, seenHelp, wordRounds } from '../saved.ts';
import { getsPastCover, setUpCover } from '../view/cover.ts';
import { dayLabel, numberLabel } from '../view/labels.ts';
import { todayActions, todayMarkup } from '../view/markup.ts';
import { createPlay, setUpPlay } from '../view/play.ts';

/** Takes over the first page's nodes, or makes the same ones afresh. Gives the keys pressed so far. */
function setUpToday({ root, setActions }: ScreenContext, day: Day): string[] | undefined {
  const first = takeFirstPage();
  if (first?.day === day) {
    if (!root.querySelector('.cover') && coverDay.peek() !== day) coverDay.save(day);
    if (!root.querySelector('.first-visit') && !seenHelp.peek()) seenHelp.save(true);
    return first.pressed;
  }
  const [cover, play] = todayMarkup(wordRounds.peek('daily', day)?.puzzle.tries);
  setUpCover(cover!, day);
  root.replaceChildren(cover!, setUpPlay(play!));
  setActions(todayActions());
  return first?.pressed;
}

export default function todayScreen(context: ScreenContext): void {
  const { root, signal, setHeading } = context;
  const day = dayInPlay(rules);
  const pressed = setUpToday(context, day);
  const cover = root.querySelector<HTMLElement>('.cover');
  const note = root.querySelector('.first-visit');

  function passCover(): void {
    if (!cover?.isConnected) return;
    cover.remove();
    if (coverDay.peek() !== day) coverDay.save(day);
  }

  const play = createPlay({
    context,
    mode: 'daily',
    key: day,
    el: root.querySelector<HTMLElement>('.play')!,
    pressed,
    puzzle: (data) => rules.daily(data, puzzleDay(entry, day)),
    beforeKey: (key) => isStillOpen() && getsPastCover(cover, key, passCover),
    onUpdate(round) {
      if (round?.turns.length) passCover();
      if (isOver(round) && !seenHelp.peek()) seenHelp.save(true);
    },
  });
  const isStillOpen = followDay(context, { rules, day, isBusy: play.isTyping, news: copy.newDay });

  function followMarks(): void {
    if (coverDay.peek() === day) passCover();
    if (seenHelp.peek()) note?.remove();
  }
  followMarks();
  coverDay.watch(followMarks, signal);
  // At a game's end the result hides the note: sooner, and the board would jump during the reveal.
  seenHelp.watch(() => isOver(play.round()) || followMarks(), signal);
  note?.querySelector('button')!.addEventListener('click', () => seenHelp.save(true));

  setHeading(brand.name, dayLabel(day));
  loadSchedule().then(
    (schedule) => {
      const theme = themeOf(day, schedule);
      if (!theme) return;
      setHeading(brand.name, `${numberLabel(day)} · ${theme}`);
      cover?.querySelector('b')?.append(` · ${theme}`);
    },
    () => {},
  );
  void networkIsFree.then(async () => {
    // Each picture has a plain fallback, so a failure needs no message.
    const pictures = cover?.isConnected && (await import('../view/pictures.ts').catch(() => {}));
    if (pictures) pictures.dressCover(cover);
  });
}
