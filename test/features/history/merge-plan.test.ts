import { expect, it } from 'vitest';
import { changesNothing, planMerge } from '../../../src/features/history/merge-plan.ts';
import { fixture, game, historyOf, site } from './fixtures/histories.ts';

const TODAY = '2026-12-25';
const plan = (mine, theirs) => planMerge(mine, theirs, site, TODAY);
const on = (date, ...moves) => game(`2026-12-${date}`, 'maple', moves);

it('sorts each round by what would become of it', () => {
  const mine = [on(20, 'maple'), on(21, 'crane'), on(22, 'crane', 'maple'), on(23, 'maple')];
  const theirs = [
    on(20, 'maple'),
    on(21, 'stone', 'maple'),
    on(22, 'maple'),
    on(23, 'crane'),
    on(25, 'maple'),
    on(25, 'crane'),
    on(26, 'maple'),
    { ...on(24), game: 'chess' },
    game('2026-12-19', 'garden', ['garden']),
  ];
  expect(plan(historyOf(mine), historyOf(theirs))).toMatchObject({
    added: [on(25, 'maple')],
    advanced: [on(21, 'stone', 'maple')],
    left: { same: 2, differing: 1, coming: 1, notHere: 2 },
  });
});

it('takes only a name and settings that this device has not chosen', () => {
  const settings = {
    hard: true,
    theme: 'dark',
    motion: 'wild',
    sound: 'yes',
    shareAddress: false,
    more: true,
  };
  const theirs = historyOf([], { settings, player: { name: 'Ada' } });
  const mine = historyOf([], { settings: { theme: 'light' }, player: { name: 'Bo' } });
  expect(plan(mine, theirs).settings).toEqual({ hard: true, shareAddress: false });
  expect([plan(mine, theirs).name, plan(historyOf(), theirs).name]).toEqual(['', 'Ada']);
});

it('changes a circle only when the other copy has more', () => {
  const backup = JSON.parse(fixture('backup-v1.json'));
  const [circle] = backup.circles;
  const behind = { ...backup, circles: [{ ...circle, entries: circle.entries.slice(1) }] };
  expect(plan(behind, backup).circles).toEqual([circle]);
  expect(changesNothing(plan(behind, backup))).toBe(false);
  expect(changesNothing(plan(backup, behind))).toBe(true);
});
