import hostCopy from '../../host/copy/shelf-game.json';
import { openFrame } from '../../host/frame.ts';
import { joinByCodeLink, openRoomButton } from '../../host/open-room.ts';
import { openDaily, openPractice } from '../../host/open.ts';
import { showRound } from '../../host/stage.ts';
import { buttons } from '../../ui/button.ts';
import { soft } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import type { Screen } from '../../ui/screen.ts';
import liveCopy from './copy/online-sidetrack.json';
import entry from './entry.ts';
import { pairs } from './pairs.ts';
import { board, result } from './view/solo.ts';
import { help, wikiNotice } from './view/trail.ts';

const modes = {
  '': hostCopy.daily,
  practice: hostCopy.practice,
  ...(SITE.isOnline && { live: liveCopy.live }),
};

const screen: Screen = async (context) => {
  const frame = openFrame(context, { entry, help, modes });
  if (!frame) return;
  if (SITE.isOnline && frame.mode === 'live') {
    void import('../../host/room-results.ts').then((part) => part.collectResults([entry.rules]));
    const ways = buttons(openRoomButton(entry.id), joinByCodeLink());
    const about = [h('p', {}, liveCopy.about), ways, soft(wikiNotice())];
    return frame.stage.append(h('div', { class: 'track-intro' }, about));
  }
  const session = await (frame.mode ? openPractice : openDaily)(context, entry, pairs);
  const scenes = {
    board: (signal: AbortSignal) => board(session, signal),
    result: (fresh: boolean) => result(context, session, fresh),
  };
  showRound(frame.stage, session, scenes, context.signal);
};

export default screen;
