import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { builtSchedule, MISSES } from '../../scripts/built-site.ts';
import { dailyAnswer } from '../../src/core/schedule.ts';
import { DIST, TODAY } from './fixtures.ts';

export { builtSchedule, MISSES };

export const answerOn = (day = TODAY, dist = DIST) => dailyAnswer(day, builtSchedule(dist));

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const tiles = (page) => page.locator('[data-board] [data-tile]');

/** The words on the board whose tiles have all turned. */
export const scoredRows = (page) =>
  page
    .locator('[data-board] > *')
    .evaluateAll((rows) =>
      rows
        .filter((row) => !row.querySelector('[data-state=empty],[data-state=typed]'))
        .map((row) => row.textContent),
    );

export async function type(page, word) {
  await page.keyboard.type(word);
  await page.keyboard.press('Enter');
}

/** Types each word, and waits until it is scored. */
export async function guess(page, ...words) {
  for (const word of words) {
    await type(page, word);
    await expect.poll(() => scoredRows(page)).toContain(word);
  }
}

export async function tapKeys(page, keys) {
  for (const key of keys) await page.locator(`[data-key="${key}"]`).tap();
}

export async function tapWord(page, word) {
  await tapKeys(page, [...word, 'enter']);
  await expect.poll(() => scoredRows(page)).toContain(word);
}

/** Whatever the game is saying that holds `text`. */
export const message = (page, text) =>
  page.locator('[role=status],[role=alert]').filter({ hasText: text }).first();

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Changes screen without a page load. */
export async function go(page, route) {
  const before = await page.locator('.screen').elementHandle();
  await page.evaluate(async (hash) => {
    location.hash = hash;
    // Keys can overtake this event, and would go to the screen that is being left.
    await new Promise((told) => addEventListener('hashchange', () => told(), { once: true }));
  }, route);
  await page.waitForFunction((screen) => !screen.isConnected, before);
  await before.dispose();
}

export const wake = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

export const offlineReady = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

/** Waits until the later features, whose caching something has already begun, are all cached. */
export async function laterFeaturesReady(page, dist = DIST) {
  await offlineReady(page);
  const files = readdirSync(join(dist, 'assets'))
    .filter((name) => !name.startsWith('letters-') && !name.endsWith('.bin'))
    .map((name) => `assets/${name}`);
  const missing = (wanted) =>
    Promise.all(wanted.map(async (file) => ((await caches.match(file)) ? [] : file)));
  await expect.poll(async () => (await page.evaluate(missing, files)).flat()).toEqual([]);
}
