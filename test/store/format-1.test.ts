import { expect, test } from 'vitest';
import { createDevice } from './device.ts';
import fixture from './fixtures/format-1.json';
import { loadPage } from './page.ts';

// The fixture is what players have stored. Add to it, but never change what is there.
test('stored format 1 opens whole', async () => {
  const device = createDevice();
  await device.put(fixture.database, 'tessera');
  for (const item of Object.entries(fixture.localStorage)) device.items.set(...item);
  const page = await loadPage(device);
  await page.store.refresh();

  const dataUnder = (prefix) =>
    Object.keys(fixture.database)
      .filter((key) => key.startsWith(prefix))
      .sort()
      .map((key) => fixture.database[key].data);
  const rounds = dataUnder('round/').map((round) =>
    round.key === '2026-12-25' ? { ...round, moves: ['tiles', 'doves'] } : round,
  );
  expect(rounds).toHaveLength(5);
  expect(await page.wordRounds.list()).toEqual(rounds);
  expect(await page.madePuzzles.list()).toEqual(dataUnder('puzzle/').filter(Boolean));
  expect(page.settings.get()).toEqual({ ...page.defaultSettings, hard: true, theme: 'dark' });
  const values = 'player coverDay seenHelp heldKeys practiceKey recentPractice samples'.split(' ');
  for (const name of values) expect([page[name].get()]).toEqual(dataUnder(`value/${name}`));
  expect(page.troubles).toEqual([]);
});
