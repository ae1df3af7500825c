import { brand } from 'virtual:brand';
import { statsScreen } from '../../games/word/stats/index.ts';
import { store } from '../../store/index.ts';
import type { Child } from '../../ui/dom.ts';
import type { Screen } from '../../ui/screen.ts';

// Each of these cards is part of a later feature, so it loads only when it has something to show.

async function leaderboard(): Promise<Child> {
  return (
    (await store.has('circle/')) &&
    (await import('../../features/circle/leaderboard.ts')).circleLeaderboard()
  );
}

async function otherGames(): Promise<Child> {
  const played = await Promise.all(brand.games.map((id) => store.has(`log/${id}/`)));
  return played.includes(true) && (await import('../../features/shelf/stats.ts')).shelfStats();
}

const screen: Screen = (context) => statsScreen(context, { leaderboard, otherGames });

export default screen;
