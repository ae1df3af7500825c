import { addDays } from '../../core/calendar.ts';
import { numberOn } from '../../core/catalog-entry.ts';
import { today } from '../../ui/clock.ts';
import type { Screen } from '../../ui/screen.ts';
import { openDaily } from '../../host/daily.ts';
import { openFrame } from '../../host/frame.ts';
import { openPractice } from '../../host/practice.ts';
import copy from './copy/spellbound.json';
import schedule from './data/schedule.json';
import entry from './entry.ts';
import { spellbound } from './game.ts';
import { newBoard, type Board } from './rules/boards.ts';
import { levelOf } from './rules/bot.ts';
import { RACE_SECONDS, type Puzzle } from './rules/game.ts';
import { dailyBoard, dailyLetters } from './rules/schedule.ts';
import { openChallenge } from './view/challenge.ts';
import { help } from './view/help.ts';
import { showRace } from './view/race.ts';
import { showSolo } from './view/solo.ts';
import './view/spellbound.css';
import { wordIndex } from './words.ts';

/** Practice keeps clear of the daily boards from yesterday's until this many days on. */
const DAYS_KEPT_CLEAR = 32;
const IDLE_AFTER_MS = 300;

const modes = { '': copy.daily, practice: copy.solo, bot: copy.bot, friend: copy.friend };

const boardOf = (number: number): Board => dailyBoard(number, schedule, wordIndex);

function deal(recent: Board[]): Board {
  const yesterday = numberOn(entry, addDays(today(), -1));
  const coming = Array.from({ length: DAYS_KEPT_CLEAR }, (_, days) =>
    dailyLetters(yesterday + days, schedule),
  );
  return newBoard(wordIndex, [...recent.map(({ letters }) => letters), ...coming], Math.random);
}

const dealRace = (recent: Puzzle[]): Puzzle => ({ ...deal(recent), seconds: RACE_SECONDS });

/** Offers the level that was last raced. Its run is made at the start. */
function dealBotRace(recent: Puzzle[]): Puzzle {
  const name = recent.map(levelOf).find(Boolean) ?? 'easy';
  return { ...dealRace(recent), rival: { name, finds: [] } };
}

const screen: Screen = async (context) => {
  const frame = openFrame(context, { entry, help, modes });
  if (!frame) return;
  const { mode, rest, stage } = frame;
  if (mode === '') {
    const play = await openDaily(spellbound, context, (n): Puzzle => ({
      ...boardOf(n),
      daily: true,
    }));
    showSolo(context, stage, play, boardOf);
    // The first deal weighs every letter set, so it is made before anyone waits for it.
    setTimeout(deal, IDLE_AFTER_MS, []);
  } else if (mode === 'practice') {
    showSolo(context, stage, await openPractice(spellbound, context, deal), boardOf);
  } else if (mode === 'friend' && rest) {
    await openChallenge(context, stage, rest);
  } else {
    const dealer = mode === 'bot' ? dealBotRace : dealRace;
    showRace(context, stage, await openPractice(spellbound, context, dealer, mode));
  }
};

export default screen;
