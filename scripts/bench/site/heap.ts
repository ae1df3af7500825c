import type { Browser } from '@playwright/test';
import { MISSES } from '../../built-site.ts';
import { phoneWithHistory } from './history.ts';

const GAMES = 200;
const READ_EVERY = 50;
const SCREENS = ['#/stats', '#/create', '#/settings', '#/help', '#/'];

/** Practice games on top of ten years of history, with a visit to another screen after each. */
export async function heap(browser: Browser, url: string): Promise<void> {
  const { context, page, devtools } = await phoneWithHistory(browser, url, 10);
  const readings: Record<string, object> = {};
  const megabytes = async (): Promise<number> =>
    +((await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6).toFixed(1);
  let highest = 0;
  for (let game = 1; game <= GAMES; game++) {
    await page.evaluate(() => void (location.hash = '#/practice'));
    await page.locator('.tools').waitFor({ state: 'attached' });
    await page.getByRole('button', { name: 'New word' }).first().dispatchEvent('click');
    await page.keyboard.type(MISSES.map((word) => `${word}\n`).join(''));
    await page.locator('[data-result]').waitFor();
    const screen = SCREENS[game % SCREENS.length]!;
    await page.evaluate((hash) => void (location.hash = hash), screen);
    await page.locator('.tools').waitFor({ state: 'detached' });
    if (screen === '#/stats') await page.locator('.leaderboard').waitFor();
    highest = Math.max(highest, await megabytes());
    if (game % READ_EVERY > 0) continue;
    await page.waitForTimeout(500);
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
    readings[`${game} games`] = { 'heap, MB': await megabytes(), nodes, listeners };
  }
  await context.close();
  console.table(readings);
  console.log(`Highest heap seen, garbage included: ${highest} MB`);
}
