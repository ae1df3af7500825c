import { expect, test } from './support/fixtures.ts';
import { clipboard, go, guess, message, scoredRows } from './support/game.ts';

async function create(page, word, name = '') {
  await page.getByLabel(/^Word/).fill(word);
  await page.getByLabel(/name/).fill(name);
  await page.getByRole('button', { name: 'Create link' }).tap();
}

test.beforeEach(({ page, site }) => page.goto(`${site.url}#/create`));

test('a link made in one profile is solved in another', async ({ page, site, newProfile }) => {
  await create(page, 'Maple', 'Mara');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.getByRole('button', { name: 'Copy' }).tap();
  await expect.poll(() => clipboard(page)).toBe(`${site.url}#/p/tyclvo.TWFyYQ`);

  const friend = await newProfile();
  await friend.goto(await clipboard(page));
  await expect(friend.getByText('From Mara')).toBeVisible();
  await guess(friend, 'tiles');
  await friend.goto(`${site.url}index.html#/p/TYCLVO).`);
  await expect.poll(() => scoredRows(friend)).toEqual(['tiles']);
  await guess(friend, 'maple');
  await expect(friend.getByRole('link', { name: 'Send one back' })).toBeVisible();
  await go(friend, '#/');
  await expect(friend.getByRole('button', { name: 'Play' })).toBeVisible();
  expect(await scoredRows(friend)).toEqual([]);
});

test('a word off the list needs a confirmation, and the friend is told', async ({ page }) => {
  await create(page, 'priya');
  await page.getByRole('button', { name: 'Use it anyway' }).tap();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(message(page, 'not in the word list')).toBeVisible();
  await guess(page, 'priya');
  await expect(page.locator('[data-result=won]')).toBeVisible();
});

test('a bad word gets its reason, and a made puzzle can be removed', async ({ page }) => {
  for (const [word, reason] of [
    ['four', 'needs 5 letters'],
    ['ab1de', 'only the letters'],
    ['fucks', 'not allowed'],
  ]) {
    await create(page, word);
    await expect(message(page, reason)).toBeVisible();
  }
  await create(page, 'cumin');
  await expect(page.locator('.made li')).toHaveCount(1);
  await page.reload();
  await page.getByRole('button', { name: 'Remove: CUMIN' }).tap();
  await expect(page.locator('.made li')).toHaveCount(0);
});
