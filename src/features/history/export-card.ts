import { brand } from 'virtual:brand';
import { toCsv } from '../../core/csv.ts';
import { button } from '../../ui/button.ts';
import { today } from '../../ui/clock.ts';
import { h } from '../../ui/dom.ts';
import { download } from '../../ui/download.ts';
import { plural } from '../../ui/format.ts';
import { say } from '../../ui/messages.ts';
import copy from './copy/history.json';
import { readDevice } from './device.ts';
import { gamesTable } from './rules/games-table.ts';
import type { Site } from './rules/history.ts';
import { stoneCard } from './stone-card.ts';

async function exportGames(site: Site): Promise<void> {
  const { rounds } = await readDevice(site);
  if (rounds.length === 0) return say(copy.noGames);
  download(`${brand.id}-games-${today()}.csv`, toCsv(gamesTable(rounds, site.catalog)), 'text/csv');
  say(plural(copy.exported, rounds.length));
}

export const exportCard = (site: Site): HTMLElement =>
  stoneCard(
    'spreadsheet',
    h('p', {}, copy.spreadsheetHelp),
    button(copy.exportCsv, () => exportGames(site)),
  );
