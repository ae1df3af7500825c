import { expectFirstLetterWithinBudget, expectFirstVisitWithinBudget } from './support/budget.ts';
import { DIST, expect, test } from './support/fixtures.ts';
import { offlineReady } from './support/game.ts';

test.use({ serviceWorkers: 'allow' });

test('the page alone shows the first letter, in at most 14 kB', ({ page, site }) =>
  expectFirstLetterWithinBudget(page, site, site.url, DIST));

test('the whole first visit is at most 300 kB', ({ page, site }) =>
  expectFirstVisitWithinBudget(page, site, site.url));

test('the texture is the first picture fetched', async ({ page, site }) => {
  await page.goto(site.url);
  await offlineReady(page);
  expect(site.sent.find(({ path }) => path.endsWith('.webp')).path).toMatch(/texture/);
});

for (const [screen, keys] of [
  ['cover', ''],
  ['board', 'st'],
]) {
  test(`late fonts and pictures shift nothing on the ${screen}`, async ({ page, site }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(/\.(woff2|webp)$/, (route) => released.then(() => route.continue()));
    const boxes = () =>
      page
        .locator('.button, .key, .cell, .tabs a, .band, .cover-text > *')
        .evaluateAll((all) => all.map((el) => el.getBoundingClientRect().toJSON()));
    await page.goto(site.url, { waitUntil: 'domcontentloaded' });
    await page.keyboard.type(keys);
    const before = await boxes();
    release();
    await expect(page.locator('html')).toHaveAttribute('data-fonts');
    if (!keys) await expect(page.locator('.picture.loaded')).toBeVisible();
    expect(await boxes()).toEqual(before);
  });
}
