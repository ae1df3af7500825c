import { ruleList } from '../../../host/frame.ts';
import { fill } from '../../../ui/text.ts';
import copy from './copy/online-race.json';
import { RACE_MINUTES } from '../../../core/room-race.ts';

export const BAND = '--band-friend';

export const help = (): HTMLElement =>
  ruleList(
    copy.helpSame,
    copy.helpColours,
    copy.helpWin,
    fill(copy.helpTime, { minutes: RACE_MINUTES }),
  );
