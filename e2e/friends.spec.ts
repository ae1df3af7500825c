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

test('a word of another length has its own board and dictionary', async ({ page, site }) => {
  await create(page, 'cat');
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(page.locator('[data-tile]')).toHaveCount(18);
  await page.keyboard.type('zzq\n');
  await expect(message(page, 'Not in the word list')).toBeVisible();
  for (let n = 0; n < 3; n++) await page.keyboard.press('Backspace');
  await guess(page, 'cat');
  await expect(page.locator('[data-result=won]')).toBeVisible();

  await page.goto(`${site.url}#/create`);
  await create(page, 'strawberry');
  await expect(page.getByText('no list of 10-letter words')).toBeVisible();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(page.locator('[data-tile]')).toHaveCount(60);
  await guess(page, 'abcdefghij');
  await expect.poll(() => scoredRows(page)).toEqual(['abcdefghij']);
});

test('a bad word gets its reason, and a made puzzle can be removed', async ({ page }) => {
  for (const [word, reason] of [
    ['no', 'needs 3 to 10 letters'],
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
