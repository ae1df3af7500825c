import type { StatsPart } from '../../host/game-stats.ts';
import { button } from '../../ui/button.ts';
import { h, setChildren, withVars, type Child } from '../../ui/dom.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { fill } from '../../ui/text.ts';
import { awardCards } from './awards.ts';
import { gameChooser, type StatsGame } from './chooser.ts';
import copy from './copy/stats-screen.json';
import './stats.css';

/** Opens on the first game. Another game's part is loaded when it is chosen. */
export async function statsScreen(
  { root, signal }: ScreenContext,
  games: StatsGame[],
): Promise<void> {
  const body = h('div', { class: 'stack stats-game' });
  let showing = new AbortController();

  function notLoaded(game: StatsGame): Child {
    // A browser remembers a module that failed to load, so only a reload tries it again.
    return h(
      'section',
      { class: 'card stats-missing' },
      h('p', { role: 'alert' }, fill(copy.notLoaded, { title: game.title })),
      button(copy.reload, () => location.reload()),
    );
  }

  async function show(game: StatsGame): Promise<void> {
    showing.abort();
    const { signal: mine } = (showing = new AbortController());
    body.ariaBusy = 'true';
    const part: StatsPart | undefined = await game.load().catch(() => undefined);
    if (mine.aborted) return;
    const content = part ? await part({ signal: mine, awardCards }) : notLoaded(game);
    if (mine.aborted) return;
    body.ariaBusy = null;
    setChildren(withVars(body, { 'game-band': `var(${game.band})` }), content);
  }

  signal.addEventListener('abort', () => showing.abort());
  await show(games[0]!);
  root.append(
    h('div', { class: 'page stats' }, games.length > 1 && gameChooser(games, show), body),
  );
}
