import { expect, test } from './support/fixtures.ts';
import { clipboard, go, guess, message, scoredRows, type } from './support/game.ts';
import { putRecords, putRounds, wordRound } from './support/storage.ts';

test('hard mode is fixed by the first guess, and names what is missing', async ({ page, site }) => {
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel('Hard mode').check();
  const untouched = { moves: [], status: 'playing', finishedAt: null };
  await putRounds(page, [wordRound('practice', 'known', 'carry', 1, untouched)]);
  await putRecords(page, {
    'practice/word/practice': { v: 1, rev: 9e12, data: { key: 'known', chosen: true } },
  });
  await go(page, '#/practice');
  await guess(page, 'mirth');

  await go(page, '#/settings');
  await page.getByLabel('Hard mode').uncheck();
  await expect(message(page, 'next game')).toBeVisible();
  await go(page, '#/practice');
  await type(page, 'stone');
  await expect(message(page, '3rd letter must be R')).toBeVisible();
  for (let left = 5; left > 0; left--) await page.keyboard.press('Backspace');
  await guess(page, 'carry');
  await page.getByRole('button', { name: 'Copy' }).tap();
  await expect.poll(() => clipboard(page)).toMatch(/^Tessera practice 2\/6\*\n/);
});

test('giving up shows the word, and New word clears the board', async ({ page, site }) => {
  await page.goto(`${site.url}#/practice`);
  await guess(page, 'tiles');
  await page.getByRole('button', { name: 'Give up' }).tap();
  await expect(page.locator('[data-result=lost] .answer')).toHaveText(/^[a-z]{5}$/);
  await page.getByRole('button', { name: 'New word' }).tap();
  await expect.poll(() => scoredRows(page)).toEqual([]);
  await guess(page, 'doves');
  await page.reload();
  await expect.poll(() => scoredRows(page)).toEqual(['doves']);
});
