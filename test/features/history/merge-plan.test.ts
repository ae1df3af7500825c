import { expect, it } from 'vitest';
import { readDocument } from '../../../src/features/history/rules/document.ts';
import { changesNothing, planMerge } from '../../../src/features/history/rules/merge-plan.ts';
import { fixture, game, historyOf } from './fixtures/histories.ts';
import { site } from './fixtures/site.ts';

const TODAY = '2026-12-25';
const plan = (mine, theirs) => planMerge(mine, theirs, site, TODAY);
const on = (date, ...moves) => game(`2026-12-${date}`, 'maple', moves);

it('sorts each round by what would become of it', () => {
  const mine = [on(20, 'maple'), on(21, 'crane'), on(22, 'crane', 'maple'), on(23, 'maple')];
  const theirs = [
    on(20, 'maple'),
    on(21, 'stone', 'maple'),
    game('2026-12-22', 'maple', ['maple'], { startedAt: 9e12, finishedAt: 9e12 }),
    game('2026-12-23', 'maple', ['crane'], { startedAt: 9e12 }),
    on(25, 'maple'),
    on(25, 'maple'),
    on(26, 'maple'),
  ];
  expect(plan(historyOf(mine), historyOf(theirs))).toMatchObject({
    added: [on(25, 'maple')],
    advanced: [on(21, 'stone', 'maple')],
    notes: { pooled: 1, same: 2, differing: 1, coming: 1 },
  });
});

it('takes only a name and settings that this device has not chosen', () => {
  const settings = {
    hard: true,
    theme: 'dark',
    sound: true,
    shareAddress: false,
  };
  const theirs = historyOf([], { settings, player: { name: 'Ada' } });
  const mine = historyOf([], {
    settings: { theme: 'light', sound: false },
    player: { name: 'Bo' },
  });
  expect(plan(mine, theirs).settings).toEqual({ hard: true, shareAddress: false });
  expect([plan(mine, theirs).name, plan(historyOf(), theirs).name]).toEqual(['', 'Ada']);
});

it('changes a circle only when the other copy has more', () => {
  const backup = readDocument(JSON.parse(fixture('backup-v1.json')), site).history;
  const [circle] = backup.lists.circles;
  const behind = {
    ...backup,
    lists: { circles: [{ ...circle, entries: circle.entries.slice(1) }] },
  };
  expect(plan(behind, backup).lists.circles).toEqual([circle]);
  expect(changesNothing(plan(behind, backup))).toBe(false);
  expect(changesNothing(plan(backup, behind))).toBe(true);
});
