import { addressOf } from '../../core/catalog-entry.ts';
import type { RoomScreen } from '../../host/room-screen.ts';
import { h } from '../../ui/dom.ts';
import entry from './entry.ts';
import copy from './live/copy/online-spellbound.json';
import { showMatch } from './live/match.ts';
import type { LiveMove, LiveView, LiveWhy } from './rules/live.ts';
import { help } from './view/help.ts';
import './view/spellbound.css';

const screen: RoomScreen<LiveView, LiveMove, LiveWhy, null> = {
  title: entry.title,
  band: entry.band,
  home: addressOf(entry, 'live'),
  help: () => [h('p', {}, copy.helpLive), help()],
  describe: () => copy.about,
  // Only the server knows what a word is worth.
  foresee: (view, move) =>
    'word' in move ? { ...view, waiting: [...(view.waiting ?? []), move.word] } : view,
  show: showMatch,
};

export default screen;
