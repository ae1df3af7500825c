import { addDays } from '../src/core/calendar.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test, TODAY } from './support/fixtures.ts';
import { answerOn, button, go, guess, message, MISSES, tiles } from './support/game.ts';
import { balance, buy, good } from './support/shop.ts';
import { putRounds } from './support/storage.ts';

const win = (back) => ({
  ...{ game: 'scramble', mode: 'daily', key: addDays(TODAY, -back), status: 'won', tags: [] },
  puzzle: { letters: 'aeiouctdn', answer: 'education', target: 50 },
  moves: [{ start: 0 }, { word: 'education' }, { end: true }],
  ...{ score: 25, outOf: 50, startedAt: 0, finishedAt: 1 },
});

async function withWins(page, site, count) {
  await page.goto(`${site.url}credits.txt`);
  await putRounds(
    page,
    Array.from({ length: count }, (_, back) => win(1 + back)),
  );
  await page.goto(`${site.url}#/games`);
  await page.getByRole('link', { name: 'Shop' }).tap();
  await expect(balance(page)).toHaveText(`${10 * count}`);
}

test('play earns pebbles, which buy looks that are worn at once and after a reload', async ({
  page,
  site,
}) => {
  await withWins(page, site, 54);
  await good(page, 'gilt').tap();
  await expect(message(page, 'once you have 4 others')).toBeVisible();
  for (const item of ['river', 'jade', 'apprentice', 'star']) await buy(page, item);
  await good(page, 'star').press('Enter');
  await button(page, 'Buy').press('Enter');
  await expect(balance(page)).toHaveText('10');
  await expect(good(page, 'star')).toBeFocused();
  await expect(page.getByText('Apprentice ★2')).toBeVisible();
  await good(page, 'gem').tap();
  await expect(message(page, 'You need 290 more')).toBeVisible();
  await expectAccessible(page);

  await go(page, '#/');
  await page.reload();
  await guess(page, MISSES[0], answerOn());
  await expect(tiles(page).first()).toHaveCSS('border-radius', '34%');
  await expect(page.locator('.medallion .border').first()).toHaveCSS('--face', '#2c7538');
  await expectAccessible(page);
  await go(page, '#/shop');
  await expect(balance(page)).toHaveText('20');
  await button(page, 'River stone: Take off').tap();
  await expect(button(page, 'River stone: Wear')).toBeVisible();
  await go(page, '#/');
  await expect(tiles(page).first()).toHaveCSS('border-radius', '4px');
});

test('focus comes back from a question, though the shop was drawn again behind it', async ({
  page,
  site,
}) => {
  await withWins(page, site, 30);
  await good(page, 'star').press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  const tab = await page.context().newPage();
  await tab.goto(`${site.url}#/shop`);
  await buy(tab, 'jade');
  await expect(balance(page)).toHaveText('260');
  await button(page, 'Buy').press('Enter');
  await expect(balance(page)).toHaveText('60');
  await expect(good(page, 'star')).toBeFocused();
});

test('two devices cannot spend the same pebbles', async ({ page, site, newProfile }) => {
  const other = await newProfile({ hasTouch: true });
  await withWins(other, site, 7);
  await withWins(page, site, 7);
  await other.clock.setFixedTime(`${TODAY}T09:00:00Z`);
  await buy(other, 'jade');
  await buy(page, 'river');

  await go(other, '#/history');
  const [backup] = await Promise.all([
    other.waitForEvent('download'),
    other.getByRole('button', { name: /Save a backup/ }).tap(),
  ]);
  await go(page, '#/history');
  await page.locator('input[type=file]').setInputFiles(await backup.path());
  await expect(page.getByText('Purchases and wagers 1').first()).toBeVisible();
  await button(page, 'Add to this device').tap();
  await expect(page.locator('.held')).toContainText('Purchases and wagers2');
  await go(page, '#/shop');
  await expect(balance(page)).toHaveText('30');
  await expect(page.getByText('put back at no cost: River stone')).toBeVisible();
  await expect(page.locator('.is-worn b')).toHaveText(['Jade']);
});
