import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { offlineReady, tiles } from './game.ts';

export const BEFORE_FIRST_LETTER = 14_000;
export const WHOLE_FIRST_VISIT = 300_000;

/** With every request but the page's left hanging, a letter lands on the real board. */
export async function expectFirstLetterWithinBudget(page, server, url, dist, letter = 'a') {
  const { pathname } = new URL(url);
  server.intercept = (request) => request.url !== pathname;
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await page.keyboard.press(letter);
  await expect(tiles(page).first()).toHaveText(letter);
  await expect(page.locator('[data-key=enter]')).toBeInViewport({ ratio: 1 });
  server.intercept = undefined;
  const bytes = gzipSync(readFileSync(join(dist, 'index.html'))).length;
  expect(bytes).toBeLessThanOrEqual(BEFORE_FIRST_LETTER);
}

/** Everything sent to a new profile until it is ready to go offline, precache included. */
export async function expectFirstVisitWithinBudget(page, server, url) {
  server.sent.length = 0;
  await page.goto(url);
  await offlineReady(page);
  await page.waitForLoadState('networkidle');
  const bytes = server.sent.reduce((sum, file) => sum + file.bytes, 0);
  expect(bytes, JSON.stringify(server.sent)).toBeLessThanOrEqual(WHOLE_FIRST_VISIT);
}
