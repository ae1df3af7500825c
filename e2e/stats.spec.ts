import { expect, test } from './support/fixtures.ts';
import { answerOn, go, guess } from './support/game.ts';
import { dailyWins, putRounds, wordRound } from './support/storage.ts';

const figures = (page) => page.locator('[data-stat]');

test.beforeEach(({ page, site }) => page.goto(`${site.url}#/stats`));

test('sample games are labelled, and can be removed and restored', async ({ page }) => {
  await expect(figures(page)).toHaveText(['26', '92%', '6', '9']);
  await expect(page.getByText('Includes sample games')).toBeVisible();
  await expect(page.locator('.leaderboard .tag')).toHaveText(Array(5).fill('Sample'));
  await page.getByRole('button', { name: 'Remove sample games' }).tap();
  await expect(figures(page)).toHaveText(['0', '0%', '0', '0']);
  await go(page, '#/settings');
  await page.getByRole('button', { name: 'Restore sample games' }).tap();
  await go(page, '#/stats');
  await expect(figures(page)).toHaveText(['26', '92%', '6', '9']);
});

test('the third real game retires the samples, and modes are counted apart', async ({ page }) => {
  await expect(figures(page)).toHaveCount(4);
  await putRounds(page, [...dailyWins(2, '2026-12-24'), wordRound('practice', 'a', 'maple', null)]);
  await go(page, '#/');
  await guess(page, answerOn());
  await go(page, '#/stats');
  await expect(figures(page)).toHaveText(['3', '100%', '3', '3']);
  await expect(page.locator('.distribution [aria-current]')).toContainText(
    'Won in 1 guess: 1 game',
  );
  await page.getByRole('radio', { name: 'Practice' }).check();
  await expect(figures(page)).toHaveText(['1', '0%', '0', '0']);
});

test('erasing asks first, in the page', async ({ page }) => {
  await go(page, '#/');
  await guess(page, answerOn());
  await go(page, '#/settings');
  await page.getByRole('button', { name: 'Erase my data' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: /Erase/ }).tap();
  await expect(page.getByText(/erased/)).toBeVisible();
  await go(page, '#/');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('Stats is freed when it is left while the coach is searching', async ({ page, context }) => {
  await expect(figures(page)).toHaveCount(4);
  await putRounds(page, dailyWins(30, '2026-12-24'));
  // A worker that never answers leaves every search under way.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await go(page, '#/settings');
  await page.evaluate(() => (window.visits = []));
  for (let visit = 0; visit < 6; visit++) {
    await Promise.all([page.waitForEvent('worker'), go(page, '#/stats')]);
    await page.waitForFunction(() => !!document.querySelector('.leaderboard'));
    await page.evaluate(() => {
      window.visits.push(new WeakRef(document.querySelector('.leaderboard')));
    });
    await go(page, '#/settings');
  }
  const devtools = await context.newCDPSession(page);
  const stillHeld = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.visits.filter((visit) => visit.deref()).length);
  };
  await expect.poll(stillHeld).toBeLessThanOrEqual(1);
});
