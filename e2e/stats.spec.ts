import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expectAccessible } from './support/access.ts';
import { DIST, expect, test } from './support/fixtures.ts';
import { answerOn, go, guess, offlineReady } from './support/game.ts';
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

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const earned = (page) => page.locator('.awards [data-earned] b');

test('real games earn badges and milestones, and a late one is marked', async ({ page }) => {
  await expect(page.getByText('0 of 8 earned')).toBeVisible();
  await expect(page.locator('.milestones [data-state=set]')).toHaveCount(0);
  const late = wordRound('daily', '2026-11-30', 'maple', 4, { tags: ['late'] });
  await putRounds(page, [...dailyWins(7, '2026-12-24'), late]);
  await page.reload();
  await expect(earned(page)).toHaveText(['First win', 'Quick work', 'Close shave']);
  await expect(page.locator('.milestones [data-state=set]')).toHaveCount(2);
  await expect(page.getByText('7 more days to reach 14')).toBeVisible();
  await expect(page.locator('.day[data-late]')).toHaveCount(0);
  await page.locator('.month button').first().tap();
  await expect(page.locator('.day[data-late]')).toHaveText('30, Won in 4 guesses, played late');
  await expect(page.locator('.day[data-late]')).toHaveCSS('border-style', 'dashed');
  await expectAccessible(page);
});

test('each game has its own stats, loaded when it is chosen', async ({ page }) => {
  const hunt = (game, mode, key, puzzle, ...words) => ({
    game,
    mode,
    key,
    puzzle,
    moves: [{ start: 0 }, ...words.map((word) => ({ word })), { end: true }],
    status: 'won',
    tags: [],
    startedAt: 0,
    finishedAt: 9000,
  });
  const loaded = [];
  page.on('request', (request) => {
    const file = /assets\/.*\.js$/.exec(request.url())?.[0];
    if (file) loaded.push(readFile(join(DIST, file), 'utf8'));
  });
  const nine = { letters: 'aeiouctdn', answer: 'education', target: 50, seconds: 60 };
  const board = { letters: 'abeklnt', answers: ['ball', 'blanket', 'table', 'tablet'] };
  const race = (name, word) => ({
    ...board,
    seconds: 180,
    rival: { name, finds: [{ word, at: 1 }] },
  });
  await expect(figures(page)).toHaveCount(4);
  await putRounds(page, [
    hunt('scramble', 'daily', '2026-12-24', nine, 'education'),
    hunt('scramble', 'practice', 'a', nine, 'coat'),
    {
      ...hunt('spellbound', 'daily', '2026-12-24', { ...board, daily: true }),
      moves: [{ word: 'blanket' }],
    },
    hunt('spellbound', 'bot', 'a', race('hard', 'ball'), 'table'),
    hunt('spellbound', 'friend', 'b', race('Sample Bo', 'tablet'), 'ball'),
  ]);
  await page.reload();
  await expect(page.locator('.awards')).toBeVisible();
  const scripts = (await Promise.all(loaded)).join();
  expect(
    ['Guess distribution', 'Daily ranks', 'untimed'].filter((mark) => scripts.includes(mark)),
  ).toEqual(['Guess distribution']);

  await choose(page, 'Spellbound');
  await expect(page.locator('.distribution')).toContainText('Artisan: 1 day');
  await expect(page.locator('.match-record tbody tr')).toHaveText([
    'Pebble Easy000',
    'Flint Medium000',
    'Onyx Hard100',
    'Friends001',
  ]);
  await expect(earned(page)).toHaveText(['Good start', 'Bot beater']);
  await expect(figures(page)).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('[data-game=scramble] dd')).toHaveText(['1', '50%', '1', '1']);
  await expect(page.locator('.distribution')).toContainText('2 stars: 1 day');
  await expect(earned(page)).toHaveText(['First star', 'All nine']);
  await expectAccessible(page);
  await choose(page, 'Margin');
  await expect(page.locator('[data-calibration=tooFew]')).toBeVisible();
  await expectAccessible(page);
  await choose(page, 'Tessera');
  await expect(figures(page)).toHaveCount(4);
});

test('Stats opens offline after the first visit, and names a game that cannot @cached', async ({
  page,
  site,
}) => {
  await offlineReady(page);
  await site.stop();
  await page.reload();
  await expect(figures(page)).toHaveText(['26', '92%', '6', '9']);
  await choose(page, 'Margin');
  await expect(page.getByText('Your Margin stats could not be loaded')).toBeVisible();
  await choose(page, 'Tessera');
  await expect(figures(page)).toHaveCount(4);
});
