import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/fixtures.ts';
import {
  answerOn,
  clipboard,
  go,
  guess,
  message,
  scoredRows,
  tiles,
  wake,
} from './support/game.ts';
import { dailyWins, putRounds, wordRound } from './support/storage.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });
const dayLink = (page, name) => page.locator('.calendar').getByRole('link', { name });

async function openWith(page, site, rounds, route) {
  await page.goto(`${site.url}#/help`);
  await putRounds(page, rounds);
  await go(page, route);
}

test('the calendar shows each kind of day, and no sample or coming one', async ({ page, site }) => {
  await page.goto(`${site.url}#/stats`);
  await expect(page.getByRole('button', { name: /sample/i }).first()).toBeVisible();
  await putRounds(page, [
    wordRound('daily', '2026-12-02', 'maple', 4),
    wordRound('daily', '2026-12-03', 'maple', 2, { moves: ['tiles'], status: 'playing' }),
  ]);
  await go(page, '#/archive');
  await expect(dayLink(page, /Unplayed/)).toHaveCount(23);
  await expect(dayLink(page, /No\. 336, Won in 4 guesses/)).toHaveAttribute('data-state', 'set');
  await expect(dayLink(page, /No\. 337, Unfinished/)).toHaveAttribute('href', '#/day/337');
  await expect(dayLink(page, /./)).toHaveCount(25);

  await putRounds(page, [wordRound('daily', '2026-03-04', 'maple', null)]);
  await page.reload();
  await page.getByRole('button', { name: 'March 2026: 1 of 31 finished' }).click();
  await expectAccessible(page);
  await dayLink(page, /No\. 63, Lost/).click();
  await expect(page.locator('[data-result=lost]')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Review' })).toHaveAttribute(
    'href',
    '#/review/daily/2026-03-04',
  );
  await page.goBack();
  await expect(page.getByRole('table', { name: 'March 2026' })).toBeVisible();
});

test('a late game is kept and marked, and mends no streak', async ({ page, site }) => {
  await openWith(
    page,
    site,
    [...dailyWins(2, '2026-12-24'), ...dailyWins(4, '2026-12-21')],
    '#/archive',
  );
  await page.getByRole('link', { name: 'Play No. 356' }).click();
  await expect(page.getByText('not in your streak')).toBeVisible();
  await guess(page, 'tiles');
  await expectAccessible(page);
  await page.reload();
  await expect.poll(() => scoredRows(page)).toEqual(['tiles']);
  await guess(page, answerOn('2026-12-22'));
  await expect(page.locator('[data-result=won]')).toContainText('Played late');
  await page.getByRole('button', { name: 'Copy' }).click();
  expect(await clipboard(page)).toMatch(/^Tessera 356 2\/6 \(late\)/);
  await page.getByRole('link', { name: 'Play No. 351' }).click();
  await expect(heading(page)).toHaveText('No. 351');
  await go(page, '#/stats');
  await expect(page.locator('[data-stat]')).toHaveText(['7', '100%', '2', '4']);
});

test('no route opens a coming day, even with its game stored', async ({ page, site }) => {
  await openWith(page, site, [wordRound('daily', '2026-12-26', 'maple')], '#/day/359');
  await expect(tiles(page)).toHaveCount(30);
  for (const [route, cause] of [
    ['360', 'has not come yet'],
    ['99999999999999999999', 'has not come yet'],
    ['360?day=1&today=2026-12-31', 'has not come yet'],
    ['0', 'no puzzle with that number'],
    ['4e2', 'no puzzle with that number'],
    ['2026-12-26', 'no puzzle with that number'],
  ]) {
    await go(page, `#/day/${route}`);
    await expect(message(page, cause)).toBeVisible();
    await expect(tiles(page)).toHaveCount(0);
  }
  await go(page, '#/review/daily/2026-12-26');
  await expect(page.locator('.dead-end')).toBeVisible();
  await go(page, '#/archive/2027-01');
  await expect(page.getByRole('table', { name: 'December 2026' })).toBeVisible();
  await expect(dayLink(page, /No\. 360/)).toHaveCount(0);

  await go(page, '#/day/359');
  await page.clock.setSystemTime('2026-12-24T12:00:00Z');
  await wake(page);
  await expect(message(page, 'has not come yet')).toBeVisible();
});

test.describe('an hour after midnight', () => {
  test.use({ startTime: '2026-12-25T01:00:00Z' });

  for (const [moves, outcome] of [
    [[], 'Played late'],
    [['tiles'], 'Streak 1'],
  ]) {
    test(`yesterday’s game ${moves.length > 0 ? 'under way' : 'not begun'} ends “${outcome}”`, async ({
      page,
      site,
    }) => {
      const answer = answerOn('2026-12-24');
      const begun = wordRound('daily', '2026-12-24', answer, 2, { moves, status: 'playing' });
      await openWith(page, site, moves.length > 0 ? [begun] : [], '#/day/358');
      await guess(page, answer);
      await expect(page.locator('[data-result=won]')).toContainText(outcome);
    });
  }
});

test.describe('in a later year', () => {
  test.use({ startTime: '2028-02-10T12:00:00Z' });

  test('any month is within reach of the keyboard', async ({ page, site }) => {
    await page.goto(`${site.url}#/archive`);
    await page.getByRole('radio', { name: '2028' }).press('ArrowLeft');
    await page.getByRole('button', { name: /^January 2027/ }).press('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('table', { name: 'December 2026' })).toBeVisible();
    await expect(page.getByRole('radio', { name: '2026' })).toBeChecked();
    await page.getByRole('button', { name: 'Random day' }).press('Enter');
    await expect(heading(page)).toHaveText(/^No\. \d+$/);
  });
});
