import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageRoot } from '../../../src/build/package-root.ts';
import { formatSchedule, parseSchedule } from '../../../src/maker/schedule/schedule-file.ts';
import { openGame } from '../../../src/cli/game.ts';
import { prepareRelease } from '../../../src/cli/release.ts';
import { dailyAnswer } from '../../../src/core/schedule.ts';
import { gameFolder, removeGameFolders, TODAY } from '../../cli/game-folder.ts';

const text = readFileSync(new URL('fixtures/schedule-1.txt', import.meta.url), 'utf8');
const plan = {
  startDate: '2028-02-27',
  words: ['maple', 'árbol', 'cedar', 'rowan'],
  cycle: ['rowan', 'árbol', 'cedar'],
  fixed: { '2028-10-31': 'ghost' },
};

describe('format 1', () => {
  test('is read and written', () => {
    expect(parseSchedule(text)).toEqual(plan);
    expect(parseSchedule(text.replaceAll('\n', ' \r\n'))).toEqual(plan);
    expect(formatSchedule(plan)).toBe(text);
  });

  test.each([
    ['a changed word', text.replace('cedar', 'birch'), /edited by hand at 2028-02-29/],
    ['a deleted day', text.replace(/2028-02-28.*\n/, ''), /lost its line for 2028-02-28/],
    ['a deleted first day', text.replace(/2028-02-27.*\n/, ''), /lost lines/],
    ['a cut-off file', text.slice(0, text.indexOf('\ncycle')), /lost lines/],
    ['a merge conflict', text.replace('days 4', '<<<<<<< HEAD'), /<<<<<<< HEAD/],
    ['a newer format', text.replace('format 1', 'format 2'), /newer/],
  ])('%s is refused', (_, damaged, message) => {
    expect(() => parseSchedule(damaged)).toThrow(message);
  });
});

test("a draft's order is the same in every version", async () => {
  const game = gameFolder(['alder', 'beech', 'cedar', 'hazel', 'maple']);
  expect(await game.words(TODAY, 5)).toEqual(['maple', 'cedar', 'alder', 'beech', 'hazel']);
  removeGameFolders();
});

test("Tessera's own schedule is up to date, and its released days have not moved", async () => {
  const context = { dir: packageRoot, today: TODAY, env: { CI: 'true' }, print() {} };
  const { plan } = prepareRelease(context, await openGame(context), false);
  const days = ['2026-01-01', '2026-07-01', '2026-12-25', '2026-12-27'];
  expect(days.map((day) => dailyAnswer(day, plan))).toEqual(['coven', 'flint', 'spare', 'cheap']);
});
