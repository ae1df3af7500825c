import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../scripts/chromium.ts';
import { expect, test } from './support/fixtures.ts';
import { go, guess, message, offlineReady } from './support/game.ts';

test('tabs change the title and move focus, and Back and Forward work', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page).toHaveTitle('Today · Tessera');
  for (const name of ['Practice', 'Stats', 'Create', 'Settings']) {
    await page.getByRole('navigation').getByRole('link', { name }).tap();
    await expect(page).toHaveTitle(`${name} · Tessera`);
    await expect(page.getByRole('heading', { level: 1, name })).toBeFocused();
  }
  await page.goBack();
  await expect(page).toHaveTitle('Create · Tessera');
  await page.goForward();
  await expect(page).toHaveTitle('Settings · Tessera');
});

for (const [route, text] of [
  ['#/p/tyclvx', 'This link looks damaged'],
  ['#/p/', 'This link looks damaged'],
  ['#/nowhere', 'no page at this address'],
  ['#/constructor', 'no page at this address'],
]) {
  test(`${route} gets a message and a way on`, async ({ page, site }) => {
    await page.goto(site.url + route);
    await expect(message(page, text)).toBeVisible();
    await page.getByRole('link', { name: 'Go to today’s word' }).tap();
    await expect(page.locator('[data-board]')).toBeAttached();
    await guess(page, 'tiles');
  });
}

test('the chosen theme is set before the body exists', async ({ page, site }) => {
  await page.goto(`${site.url}#/settings`);
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? 'none';
    }).observe(document, { subtree: true, childList: true }),
  );
  await page.reload();
  expect(await page.evaluate(() => window.firstTheme)).toBe('dark');
});

test('sound is off until asked for, and needs no file', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await page.goto(site.url);
  await guess(page, 'tiles');
  await go(page, '#/settings');
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await page.getByLabel('Sound').check();
  await go(page, '#/');
  await guess(page, 'doves');
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(20);
});

test('Chromium reports the site installable @cached', async ({ site }) => {
  // A private profile, which the other tests use, can install nothing.
  const folder = mkdtempSync(join(tmpdir(), 'profile-'));
  const context = await chromium.launchPersistentContext(folder, {
    ...chromiumOptions(),
    // Playwright's headless shell knows nothing of installing.
    ...(!chromiumOptions().executablePath && { channel: 'chromium' }),
  });
  const page = await context.newPage();
  await page.goto(site.url);
  await offlineReady(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const { errors, data } = await devtools.send('Page.getAppManifest');
  await context.close();
  rmSync(folder, { recursive: true });
  expect([...installabilityErrors, ...errors]).toEqual([]);
  const { icons, screenshots, shortcuts } = JSON.parse(data);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  expect(shortcuts).not.toHaveLength(0);
  for (const { src } of [...icons, ...screenshots]) {
    expect((await fetch(site.url + src)).status, src).toBe(200);
  }
});
