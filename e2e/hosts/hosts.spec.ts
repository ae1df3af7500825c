import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectAccessible } from '../support/access.ts';
import { DIST, expect, SUB_PATH, test } from '../support/fixtures.ts';
import { answerOn, go, guess, laterFeaturesReady, offlineReady, wake } from '../support/game.ts';
import { expectResult, expectRows } from '../trust/support.ts';
import * as hosts from './mocks.ts';

test.use({ serviceWorkers: 'allow' });

const INDEX = `${SUB_PATH}index.html`;

const cases = [
  ['serves the folder without its slash', hosts.servesBarePath, `${hosts.BARE_PATH}?from=chat`],
  ['takes the folder’s slash away', hosts.redirectsToBarePath, SUB_PATH],
  ['redirects index.html to the folder', hosts.redirectsIndex, INDEX],
  ['has no folder index', hosts.hasNoFolderIndex, INDEX],
  ['answers a missing file with the page', hosts.answersMissingWithPage, SUB_PATH],
  ['trims each file’s last newline', hosts.trimsLastNewline, SUB_PATH],
];

for (const [behaviour, intercept, path] of cases) {
  test(`on a host that ${behaviour}, links work and a game ends offline`, async ({
    page,
    site,
    newProfile,
  }) => {
    site.intercept = intercept;
    await page.goto(site.origin + path);
    await guess(page, 'tiles');
    await go(page, '#/create');
    await page.getByLabel(/^Word/).fill('maple');
    await page.getByRole('button', { name: 'Create link' }).click();
    const friend = await newProfile();
    await friend.goto(await page.getByLabel('Link', { exact: true }).inputValue());
    await guess(friend, 'maple');
    await expectResult(friend, 'won');

    // A page that was opened outside the folder is never `ready`.
    const workerState = async () =>
      (await navigator.serviceWorker.getRegistration('./'))?.active?.state;
    await expect.poll(() => page.evaluate(workerState)).toBe('activated');
    await page.reload();
    await go(page, '#/archive');
    await laterFeaturesReady(page);
    await go(page, '#/');
    await site.stop();
    await page.reload();
    await expectRows(page, ['tiles']);
    await guess(page, answerOn());
    await expectResult(page, 'won');
  });
}

test('opened as a file, the page says how to serve it', async ({ browser }) => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(DIST, 'index.html')).href);
  await expect(page.getByText('npx tessera-game serve')).toBeVisible();
  await expect(page.locator('[data-board]')).toBeHidden();
  await page.close();
});

const moments = {
  'the first guess': (page) => guess(page, 'tiles'),
  'an install': (page) => page.evaluate(() => dispatchEvent(new Event('appinstalled'))),
};

for (const [moment, reach] of Object.entries(moments)) {
  test(`after ${moment}, Hint, Review, Archive and Back up work offline`, async ({
    page,
    site,
  }) => {
    await page.goto(site.url);
    await offlineReady(page);
    await reach(page);
    await laterFeaturesReady(page);
    await site.stop();
    await page.reload();
    await guess(page, 'doves', answerOn());
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.getByText(/skill/i).first()).toBeVisible();
    await go(page, '#/practice');
    await page.getByRole('button', { name: 'Hint' }).click();
    await expect(page.getByText(/words are possible/).first()).toBeVisible();
    await go(page, '#/archive');
    await expect(page.getByRole('table', { name: 'December 2026' })).toBeVisible();
    await go(page, '#/history');
    await expect(page.getByRole('button', { name: 'Save a backup' })).toBeVisible();
  });
}

test('a visitor who makes no guess is sent none of those', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Play' }).click();
  await offlineReady(page);
  await wake(page);
  await page.clock.runFor(10_000);
  await page.waitForTimeout(1000);
  expect(site.sent.filter(({ path }) => path.includes('/accepted-'))).toEqual([]);
});

test('offline before any of that, each says that it could not be loaded', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await offlineReady(page);
  await site.stop();
  await guess(page, answerOn());
  await expectResult(page, 'won');
  for (const route of ['#/review/daily/2026-12-25', '#/archive', '#/history']) {
    await go(page, route);
    await expect(page.getByText('could not be loaded').first()).toBeVisible();
  }
  await go(page, '#/stats');
  await expect(page.locator('[data-stat=played]')).toBeVisible();
  await go(page, '#/practice');
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.getByText('could not be loaded').first()).toBeVisible();
});

const MAC =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)';

test('Safari on a Mac is given the steps that carry history into the app', async ({
  site,
  newProfile,
}) => {
  const settingsIn = async (browser) => {
    const page = await newProfile({
      userAgent: `${MAC} ${browser} Safari/605.1.15`,
      hasTouch: false,
    });
    await page.goto(`${site.url}#/settings`);
    return page;
  };
  const safari = await settingsIn('Version/17.4');
  await expect(safari.locator('ol li')).toHaveText([/starts empty/, /Add to Dock/, /Paste a link/]);
  await expect(safari.getByRole('link', { name: 'Get my history link' })).toBeVisible();
  await expectAccessible(safari);
  const chrome = await settingsIn('Chrome/140.0.0.0');
  await expect(chrome.getByText('Look for Install')).toBeVisible();
});
