import { expect, test } from 'vitest';
import { roundOf } from '../../src/core/play.ts';
import { ledgerKind } from '../../src/features/shop/rules/ledger.ts';
import { catalog } from '../rounds.ts';
import { createDevice } from './device.ts';
import fixture from './fixtures/format-2.json';
import { visit } from './page.ts';

// The fixture is what players have stored. Add to it, but never change what is there.
test('stored format 2 opens whole, and every round replays to its stored result', async () => {
  const device = createDevice();
  await device.put(fixture, 'tessera');
  const page = await visit(device);
  const dataUnder = (prefix) =>
    Object.keys(fixture)
      .filter((key) => key.startsWith(prefix))
      .sort()
      .map((key) => fixture[key].data);
  for (const { id, rules } of catalog) {
    const rounds = await page.roundsOf(rules).list();
    expect(rounds.length).toBeGreaterThan(0);
    expect(rounds.map((round) => roundOf(rules, round))).toEqual(dataUnder(`log/${id}/`));
  }
  expect(await page.store.collection(ledgerKind).list()).toEqual(dataUnder('ledger/'));
  expect(page.settings.get()).toMatchObject({
    theme: fixture['setting/theme'].data,
    tiles: fixture['setting/tiles'].data,
    name: fixture['setting/name'].data,
  });
  expect(page.troubles).toEqual([]);
});
