import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST, expect, ROOT, SUB_PATH, test as base } from '../support/fixtures.ts';
import { removeScratchFolders, scratchFolder } from '../support/game-folders.ts';
import { answerOn, go, guess, message, offlineReady, wake } from '../support/game.ts';
import { unpackReleasedSite } from '../support/released.ts';
import { cutOff } from './broken-host.ts';
import { expectDraft, expectResult, expectRows, expectStats, visit } from './support.ts';

const NEXT_TAGLINE = 'The next release';

const test = base.extend({
  nextBuild: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
    async ({}, use) => {
      const dir = mkdtempSync(join(tmpdir(), 'next-build-'));
      const script = join(import.meta.dirname, 'build-next.ts');
      execFileSync(process.execPath, ['--import', 'tsx', script, dir, NEXT_TAGLINE], { cwd: ROOT });
      await use(dir);
      rmSync(dir, { recursive: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});

test.use({ serviceWorkers: 'allow' });

// One worker, so that the next release is built once.
test.describe.configure({ mode: 'default' });
test.afterAll(removeScratchFolders);

const offer = (page) => page.getByRole('button', { name: 'Update', exact: true });

const isNextRelease = async (page) =>
  (await page.locator('meta[name=description]').getAttribute('content')) === NEXT_TAGLINE;

async function beginUnderWorker(page, site) {
  await visit(page, site);
  await guess(page, 'tiles');
  await offlineReady(page);
}

/** Leaves the page under the first release's worker, with a guess made and the next release out. */
async function releaseMidGame(page, site, nextBuild) {
  await beginUnderWorker(page, site);
  site.mounts[SUB_PATH] = nextBuild;
}

async function takeUpdate(page) {
  await Promise.all([page.waitForEvent('load'), offer(page).click()]);
  expect(await isNextRelease(page)).toBe(true);
}

async function expectGameGoesOn(page) {
  await expectRows(page, ['tiles']);
  await guess(page, answerOn());
  await expectResult(page, 'won');
  await expectStats(page, { played: 1, streak: 1 });
}

test('a new version is offered on wake, and never reloads a game', async ({
  page,
  site,
  nextBuild,
}) => {
  await releaseMidGame(page, site, nextBuild);
  await page.keyboard.type('dov');
  await wake(page);
  await expect(offer(page)).toBeVisible();
  await expectDraft(page, 'dov');
  await takeUpdate(page);
  await site.stop();
  await page.reload();
  expect(await isNextRelease(page)).toBe(true);
  await expectGameGoesOn(page);
});

test('an old page still gets its lazy chunks after another tab updates', async ({
  page,
  context,
  site,
  nextBuild,
}) => {
  await releaseMidGame(page, site, nextBuild);
  const other = await context.newPage();
  await visit(other, site);
  await wake(other);
  await takeUpdate(other);
  expect(await isNextRelease(page)).toBe(false);
  await expectGameGoesOn(page);
  await expectResult(other, 'won');
  await takeUpdate(page);
});

test('an old page that asks for a chunk that is gone reloads into the new version', async ({
  page,
  site,
  nextBuild,
}) => {
  await releaseMidGame(page, site, nextBuild);
  await go(page, '#/archive');
  await expect(message(page, 'could not be loaded')).toBeVisible();
  await expect(offer(page)).toBeVisible();
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Reload' }).click(),
  ]);
  expect(await isNextRelease(page)).toBe(true);
  await expect(page).toHaveTitle(/Archive/);
  await go(page, '#/');
  await expectGameGoesOn(page);
});

const cuts = [
  ['a chunk', /\/stats-next-.*js$/, 'dropped'],
  ['a chunk', /\/result-next-.*js$/, 'shortened'],
  ['the page', /\/(index\.html)?$/, 'shortened'],
];

for (const [what, path, how] of cuts) {
  test(`an update with ${what} ${how} halfway is not installed until it is whole`, async ({
    page,
    site,
    nextBuild,
  }) => {
    await releaseMidGame(page, site, nextBuild);
    site.intercept = cutOff(site, path, how);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });
    expect(outcome).toBe('redundant');
    await page.reload();
    expect(await isNextRelease(page)).toBe(false);
    await expectRows(page, ['tiles']);

    site.intercept = undefined;
    await expect(async () => {
      await wake(page);
      await expect(offer(page)).toBeVisible({ timeout: 3000 });
    }).toPass();
    await takeUpdate(page);
    await site.stop();
    await expectGameGoesOn(page);
  });
}

test('a page that the worker missed, as after a forced reload, still works offline', async ({
  page,
  context,
  site,
}) => {
  await beginUnderWorker(page, site);
  await page.addInitScript(() => (window.wasMissed = !navigator.serviceWorker.controller));
  const session = await context.newCDPSession(page);
  await session.send('Page.reload', { ignoreCache: true });
  await page.waitForFunction(() => window.wasMissed);
  await offlineReady(page);
  await site.stop();
  await go(page, '#/settings');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  await expect(offer(page)).toHaveCount(0);
});

test('caches that the browser emptied are filled again', async ({ page, site }) => {
  await beginUnderWorker(page, site);
  const cachedFiles = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(({ url }) => url).filter((url) => !url.includes('cache-marks'));
    });
  const before = await cachedFiles();
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expectRows(page, ['tiles']);
  await expect.poll(cachedFiles).toEqual(expect.arrayContaining(before));
  await site.stop();
  await page.reload();
  await expectGameGoesOn(page);
});

test('the released build’s cache outlasts one update, and a neighbour’s all of them', async ({
  page,
  site,
  nextBuild,
}) => {
  const cacheNames = () => page.evaluate(() => caches.keys());
  site.mounts[SUB_PATH] = unpackReleasedSite(scratchFolder());
  site.mounts['/neighbour/'] = DIST;
  for (const url of [`${site.origin}/neighbour/`, site.url]) {
    await page.goto(url);
    await offlineReady(page);
  }
  const [neighbour, released] = await cacheNames();
  const updated = expect.stringContaining(site.url);
  for (const [build, kept] of [
    [DIST, released],
    [nextBuild, expect.not.stringContaining(released)],
  ]) {
    site.mounts[SUB_PATH] = build;
    await page.reload();
    await expect(async () => {
      await wake(page);
      await expect(offer(page)).toBeVisible({ timeout: 3000 });
    }).toPass();
    await Promise.all([page.waitForEvent('load'), offer(page).click()]);
    await expect.poll(cacheNames).toEqual([neighbour, kept, updated]);
  }
});

test('a cache that cannot be read leaves the site working online', async ({
  page,
  context,
  site,
}) => {
  await beginUnderWorker(page, site);
  await context.serviceWorkers()[0].evaluate(() => {
    CacheStorage.prototype.match = () => Promise.reject(new DOMException('', 'UnknownError'));
  });
  await page.reload();
  await expectGameGoesOn(page);
});
