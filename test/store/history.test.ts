import { expect, test } from 'vitest';
import { ANSWER, createDevice, roundAfter } from './device.ts';
import { loadPage } from './page.ts';

const won = roundAfter(['doves', ANSWER]);
const late = { tags: ['late'] };

test.each([
  ['a finished game replaces one under way', roundAfter(['tiles']), won, won],
  ['a finished game here stays', won, roundAfter([ANSWER]), won],
  ['a win on its day replaces a late replay', roundAfter([ANSWER], late), won, won],
  [
    'two games under way are joined',
    roundAfter(['tiles']),
    roundAfter(['doves']),
    roundAfter(['tiles', 'doves']),
  ],
  [
    'joining never uses up the last try',
    roundAfter(['tiles', 'doves']),
    roundAfter(['crows', 'banks', 'pumps', 'hyped']),
    roundAfter(['crows', 'banks', 'pumps', 'hyped']),
  ],
])('when history is taken in, %s', async (_, mine, theirs, kept) => {
  const device = createDevice();
  const page = await loadPage(device);
  page.wordRounds.save(mine);
  await page.takeIn([theirs]);
  await page.takeIn([theirs]);
  expect(page.wordRounds.peek('daily', mine.key)).toEqual(kept);
  const next = await loadPage(device);
  await next.store.refresh();
  expect(await next.allRounds()).toEqual([kept]);
});
