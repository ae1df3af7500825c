import type { CatalogEntry } from '../../core/catalog-entry.ts';
import { emblem } from '../../host/emblem.ts';
import type { StatsPart } from '../../host/game-stats.ts';
import { choice } from '../../ui/controls.ts';
import './chooser.css';
import copy from './copy/stats-screen.json';

export interface StatsGame extends Pick<CatalogEntry, 'id' | 'title' | 'band' | 'emblem'> {
  load(): Promise<StatsPart>;
}

/** Radio buttons drawn as the games' emblems. They scroll sideways on a phone and wrap elsewhere. */
export function gameChooser(
  games: StatsGame[],
  onChoose: (game: StatsGame) => unknown,
): HTMLElement {
  const titles = Object.fromEntries(games.map(({ id, title }) => [id, title]));
  const el = choice(copy.game, titles, games[0]!.id, (id) => {
    const at = games.findIndex((game) => game.id === id);
    labels[at]!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    onChoose(games[at]!);
  });
  const labels = el.querySelectorAll('label');
  labels.forEach((label, at) => label.prepend(emblem(games[at]!)));
  el.lastElementChild!.className = 'game-chooser';
  return el;
}
