import { brand } from 'virtual:brand';
import { catalog } from '../../catalog.ts';
import { numberOn } from '../../core/catalog-entry.ts';
import { toCsv } from '../../core/csv.ts';
import type { Round } from '../../core/round.ts';
import { GAME } from '../../games/word/rules/game.ts';
import { puzzleNumber } from '../../core/schedule.ts';
import { today } from '../../ui/clock.ts';
import { h } from '../../ui/dom.ts';
import { download } from '../../ui/download.ts';
import { say } from '../../ui/messages.ts';
import { plural } from '../../ui/format.ts';
import copy from './copy/history.json';
import { readDevice } from './device.ts';
import { gamesTable } from './rules/games-table.ts';
import { stoneCard } from './stone-card.ts';

function numberOf({ game, key }: Round): number | undefined {
  const entry = catalog.find(({ id }) => id === game);
  return game === GAME ? puzzleNumber(key, brand) : entry && numberOn(entry, key);
}

async function exportGames(): Promise<void> {
  const { rounds } = await readDevice();
  if (rounds.length === 0) return say(copy.noGames);
  download(`${brand.id}-games-${today()}.csv`, toCsv(gamesTable(rounds, numberOf)), 'text/csv');
  say(plural(copy.exported, rounds.length));
}

export const exportCard = (): HTMLElement =>
  stoneCard(
    'spreadsheet',
    h('p', {}, copy.spreadsheetHelp),
    h('button', { class: 'button', onclick: exportGames }, copy.exportCsv),
  );
