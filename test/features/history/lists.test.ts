import * as v from 'valibot';
import { expect, it } from 'vitest';
import { readBackup, writeBackup } from '../../../src/features/history/backup-file.ts';
import { readDocument } from '../../../src/features/history/rules/document.ts';
import { changesNothing, planMerge } from '../../../src/features/history/rules/merge-plan.ts';
import { planTransfer, readTransfer } from '../../../src/features/history/rules/transfer.ts';
import { fixture, game, historyOf, playedDays } from './fixtures/histories.ts';
import { site as usual } from './fixtures/site.ts';

const kind = {
  name: 'note',
  schema: v.object({ id: v.string() }),
  merge: 'latest',
  scope: 'account',
  idOf: ({ id }) => id,
};
const notes = { field: 'notes', kind, label: 'Notes' };
const siteWith = (list) => ({ ...usual, lists: [...usual.lists, list] });
const site = siteWith(notes);
const lists = { notes: [{ id: 'a' }] };
const older = JSON.parse(fixture('backup-v2.json'));

it('a further list goes through a backup and is added once', async () => {
  const text = writeBackup(historyOf([], { lists }), site);
  expect(JSON.parse(text).notes).toEqual(lists.notes);
  const { history } = await readBackup(new Blob([text]), site);
  expect(planMerge(historyOf(), history, site, '2026-12-25').lists.notes).toEqual(lists.notes);
  expect(changesNothing(planMerge(history, history, site, '2026-12-25'))).toBe(true);
});

it('a missing list is empty, and a damaged one is named', () => {
  expect(readDocument(older, site).history.lists.notes).toEqual([]);
  expect(readDocument({ ...older, notes: 7 }, site)).toEqual({ fault: 'damaged' });
  expect(readDocument({ ...older, notes: [{ id: 'a' }, {}] }, site)).toEqual({
    fault: 'badRecord',
    place: 2,
    list: notes,
  });
});

it.each([
  [true, lists.notes],
  [false, []],
])('codes with room for daily games only hold a list if withDailies is %s', (withDailies, held) => {
  const here = siteWith({ ...notes, withDailies });
  const rounds = [
    ...playedDays(120, '2026-12-24'),
    game('a', 'maple', ['maple'], { mode: 'practice' }),
  ];
  const { codes } = planTransfer(historyOf(rounds, { lists }), here, 'https://a.example/');
  expect(codes.whole).toBe(false);
  expect(codes.links.length).toBeGreaterThan(1);
  for (const link of codes.links)
    expect(readTransfer(link.split('/').at(-1), here).history.lists.notes).toEqual(held);
});
