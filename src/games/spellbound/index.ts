import { openFrame } from '../../host/frame.ts';
import { openDaily, openPractice } from '../../host/open.ts';
import type { Screen } from '../../ui/screen.ts';
import copy from './copy/spellbound.json';
import entry from './entry.ts';
import { data } from './game.ts';
import { newBoard } from './rules/boards.ts';
import { RACE_SECONDS, type Puzzle } from './rules/game.ts';
import { openChallenge } from './view/challenge.ts';
import { help } from './view/help.ts';
import { matchList } from './view/matches.ts';
import { showRace } from './view/race.ts';
import { showSolo } from './view/solo.ts';
import './view/spellbound.css';

const IDLE_AFTER_MS = 300;

const modes = {
  '': copy.daily,
  practice: copy.solo,
  bot: copy.bot,
  friend: copy.friend,
  ...(SITE.isOnline && { live: copy.live }),
};

const asRace = (puzzle: Puzzle): Puzzle => ({ ...puzzle, seconds: RACE_SECONDS });

const screen: Screen = async (context) => {
  const frame = openFrame(context, { entry, help, modes, moreRecord: matchList });
  if (!frame) return;
  const { mode, rest, stage } = frame;
  if (mode === '') {
    showSolo(context, stage, await openDaily(context, entry, data));
    // The first deal weighs every letter set, so it is made before anyone waits for it.
    setTimeout(() => newBoard(data.index, [], Math.random), IDLE_AFTER_MS);
  } else if (mode === 'practice')
    showSolo(context, stage, await openPractice(context, entry, data));
  else if (SITE.isOnline && mode === 'live')
    (await import('./live/hall.ts')).showHall(context, stage);
  else if (mode === 'friend' && rest) await openChallenge(context, stage, rest);
  else await showRace(context, stage, await openPractice(context, entry, data, mode, asRace));
};

export default screen;
