import { brand } from 'virtual:brand';
import type { Day } from '../../../core/calendar.ts';
import { puzzleDay } from '../../../core/catalog-entry.ts';
import { isOver } from '../../../core/round.ts';
import { themeOf } from '../../../core/schedule.ts';
import { dayInPlay, followDay } from '../../../host/daily.ts';
import { networkIsFree } from '../../../ui/loading.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import copy from '../copy/today.json';
import { knownLength } from '../day-length.ts';
import { takeFirstPage } from '../first-page.ts';
import { loadSchedule } from '../list-files.ts';
import { rules, type WordData, type WordPuzzle } from '../rules/game.ts';
import { coverDay, entry, seenHelp, wordRounds } from '../saved.ts';
import { awaitLength } from '../view/await-length.ts';
import { getsPastCover, setUpCover } from '../view/cover.ts';
import { dayLabel, numberLabel } from '../view/labels.ts';
import { todayActions, todayMarkup } from '../view/markup.ts';
import { createPlay, setUpPlay } from '../view/play.ts';
import { widenToday } from '../view/widen.ts';

/** Takes over the first page's nodes, or makes the same ones afresh. Gives the keys pressed so far. */
function setUpToday(
  { root, setActions }: ScreenContext,
  day: Day,
  length: number,
): string[] | undefined {
  const first = takeFirstPage();
  if (first?.day === day) {
    if (!root.querySelector('.cover') && coverDay.peek() !== day) coverDay.save(day);
    if (!root.querySelector('.first-visit') && !seenHelp.peek()) seenHelp.save(true);
    return first.pressed;
  }
  const [cover, play] = todayMarkup(wordRounds.peek('daily', day)?.puzzle.tries);
  setUpCover(cover!, day);
  if (WORDS.varyInLength) widenToday(play!, length);
  root.replaceChildren(cover!, setUpPlay(play!));
  setActions(todayActions());
  return first?.pressed;
}

export default async function todayScreen(context: ScreenContext): Promise<void> {
  const { root, signal, setHeading } = context;
  const day = dayInPlay(rules);
  const puzzle = (data: WordData): WordPuzzle => rules.daily(data, puzzleDay(entry, day));
  setHeading(brand.name, dayLabel(day));
  // A first page that is on screen knew the length too, so it is taken over with no wait.
  const length = WORDS.varyInLength
    ? (knownLength(day, wordRounds.peek('daily', day)) ?? (await awaitLength(context, puzzle)))
    : brand.wordLength;
  if (!length) return;
  const pressed = setUpToday(context, day, length);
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
    length,
    puzzle,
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
