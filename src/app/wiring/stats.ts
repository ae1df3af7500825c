import { listedGames } from 'virtual:listed-games';
import { isOnShelf } from '../../core/catalog-entry.ts';
import type { StatsGame } from '../../features/stats/chooser.ts';
import { statsScreen } from '../../features/stats/index.ts';
import { entry } from '../../games/word/saved.ts';
import copy from '../../games/word/stats/copy/stats.json';
import { wordStats } from '../../games/word/stats/index.ts';
import { store } from '../../store/index.ts';
import { today } from '../../ui/clock.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import type { Screen } from '../../ui/screen.ts';

/** Circle is a later feature, so it loads only when it has something to show. */
async function leaderboard(): Promise<Child> {
  return (
    FEATURES.circle &&
    ((await store.has('circle/')) || (SITE.isOnline && (await store.has('live-circle/')))) &&
    (await import('../../features/circle/leaderboard.ts')).circleLeaderboard()
  );
}

/** Stats does not wait for them, and does without them if they cannot be fetched. */
function boards(signal: AbortSignal): HTMLElement {
  const slot = h('div', { class: 'stack', hidden: true });
  import('../../games/word/online/board-cards.ts').then(
    ({ boardCards }) => {
      setChildren(slot, boardCards(signal));
      slot.hidden = false;
    },
    () => {},
  );
  return slot;
}

/** A retired event stays for those who played it. */
async function shelfGames(): Promise<StatsGame[]> {
  const shown = await Promise.all(
    listedGames.map((game) => isOnShelf(game, today()) || store.has(`log/${game.id}/`)),
  );
  return listedGames
    .filter((_, at) => shown[at])
    .map((game) => ({
      ...game,
      load: async () => (await import('../../features/shelf/stats.ts')).shelfStats(game.id),
    }));
}

const screen: Screen = async (context) => {
  const isSynced = SITE.isOnline && 'sync' in document.documentElement.dataset;
  context.setHeading(copy.title, isSynced ? '' : copy.detail);
  const word: StatsGame = {
    ...entry,
    load: async () => (part) => wordStats(part, leaderboard, SITE.isOnline && boards(part.signal)),
  };
  await statsScreen(context, [word, ...(await shelfGames())]);
};

export default screen;
