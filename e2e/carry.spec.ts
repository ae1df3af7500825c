import { fixture } from '../test/features/history/fixtures/histories.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/fixtures.ts';
import { answerOn, button, clipboard, go, guess, message } from './support/game.ts';
import { putRecords } from './support/storage.ts';

const box = (page, label) => page.getByLabel(label, { exact: true });
const offer = (page) => page.getByRole('link', { name: 'Bring your streak' });

async function carry(page, figures = {}) {
  for (const [label, value] of Object.entries(figures)) await box(page, label).fill(value);
  await button(page, 'Carry over').click();
}

async function expectStats(page, figures) {
  await go(page, '#/stats');
  await expect(page.locator('[data-stat]')).toHaveText(figures);
}

const KEEN = { Played: '500', 'Win %': '98', 'Current streak': '400', 'Max streak': '400' };

test('typed figures carry on, travel, and can be corrected and removed', async ({
  page,
  site,
  newProfile,
}) => {
  await page.goto(`${site.url}#/stats`);
  await offer(page).click();
  await expect(box(page, 'Last day played')).toHaveValue('2026-12-24');
  await carry(page, { ...KEEN, 'Max streak': '40' });
  await expect(message(page, 'can’t be longer than your max streak (40)')).toBeInViewport();
  await expect(box(page, 'Current streak')).toBeFocused();
  await carry(page, KEEN);
  await expect(page.getByText('now 400 days')).toBeInViewport();
  await expectAccessible(page);

  await expectStats(page, ['500', '98%', '400', '400']);
  await expect(page.getByText('Includes 500 games carried over')).toBeVisible();
  await expect(page.locator('.leaderboard tbody tr')).toHaveText([/^1You 0–$/]);
  await expect(page.locator('.milestones [data-state=set]')).toHaveCount(8);
  await expect(offer(page)).toHaveCount(0);
  await go(page, '#/');
  await guess(page, answerOn());
  await expect(page.locator('.result .streak')).toContainText('Streak 401');
  await go(page, '#/games');
  await expect(page.getByText('401-day streak')).toBeVisible();

  await go(page, '#/history');
  await button(page, 'Get a link').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Copy/ }).click();
  const other = await newProfile();
  await other.goto(await clipboard(page));
  await expect(other.locator('.additions')).toContainText('Streaks carried over 1');
  await button(other, 'Add to this device').click();
  await expect(other.locator('.added')).toBeVisible();
  await expectStats(other, ['501', '98%', '401', '401']);

  await go(page, '#/history/carry');
  await page.reload();
  await carry(page, { 'Last day played': '2026-12-20' });
  await expect(page.getByText('That streak has ended')).toBeVisible();
  await expectStats(page, ['501', '98%', '1', '400']);
  await page.getByRole('link', { name: 'Change' }).click();
  await button(page, 'Remove').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.locator('.carried')).toBeHidden();
  await expectStats(page, ['1', '100%', '1', '1']);
});

test('Wordle’s statistics, or results in a circle, fill in the form', async ({ page, site }) => {
  const [circle] = JSON.parse(fixture('backup-v1.json').toString()).circles;
  const result = (player, date, value) => ({
    player,
    game: 'wordle',
    day: `2026-12-${date}`,
    value,
    batch: 1,
  });
  const mine = [3, null, 4, 4].map((value, n) => result(circle.me, 21 + n, value));
  const data = { ...circle, entries: [...mine, result('Sample Bo', 24, 2)], edits: [] };
  await page.goto(`${site.url}credits.txt`);
  await putRecords(page, { [`circle/${circle.id}`]: { v: 1, rev: 1, data } });
  await page.goto(`${site.url}#/history`);
  await offer(page).click();

  const guesses = { 1: 0, 2: 1, 3: 7, 4: 12, 5: 6, 6: 2, fail: 2 };
  const text = JSON.stringify({
    gamesPlayed: 30,
    gamesWon: 28,
    currentStreak: 4,
    maxStreak: 15,
    guesses,
  });
  await page.getByLabel('Wordle statistics').fill(text.slice(0, -5));
  await expect(message(page, 'isn’t complete JSON')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Wordle statistics').fill(text);
  await carry(page);
  await expectStats(page, ['30', '93%', '4', '15']);
  await expect(page.locator('.distribution')).toContainText('Won in 4 guesses: 12 games');

  await go(page, '#/history/carry');
  await button(page, 'Use your Wordle results in Sample circle').click();
  await carry(page);
  await expectStats(page, ['4', '75%', '2', '2']);
  await go(page, '#/settings');
  await button(page, 'Restore sample games').press('Enter');
  await expect(button(page, 'Remove sample games')).toBeVisible();
  await go(page, '#/stats');
  await expect(page.getByText('Includes sample games')).toBeVisible();
});

test('the offer stays away once it is dismissed', async ({ page, site }) => {
  await page.goto(`${site.url}#/stats`);
  await page.locator('.carry-offer').getByRole('button').click();
  await expect(offer(page)).toHaveCount(0);
  await page.reload();
  await expect(page.locator('[data-stat]')).toHaveCount(4);
  await expect(offer(page)).toHaveCount(0);
});

test('the first result offers it once, and the board is where it would have been', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/stats`);
  await go(page, '#/');
  await guess(page, answerOn());
  await expect(offer(page)).toBeInViewport();
  const board = await page.locator('.board').boundingBox();
  await page.reload();
  await expect(page.locator('.next-puzzle')).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  expect(await page.locator('.board').boundingBox()).toEqual(board);
});
