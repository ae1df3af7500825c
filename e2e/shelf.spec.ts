import { addDays } from '../src/core/calendar.ts';
import { isOnShelf, openDays } from '../src/core/catalog-entry.ts';
import { dailyPuzzle } from '../src/games/scramble/rules/schedule.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test, TODAY } from './support/fixtures.ts';
import { answerOn, button, go, guess, type } from './support/game.ts';
import { agree, catalog, gameData, headline } from './support/shelf.ts';
import { putRounds } from './support/storage.ts';

test.use({ serviceWorkers: 'allow' });

const onShelf = catalog.filter((entry) => isOnShelf(entry, TODAY));
const card = (page, title) => page.locator('.shelf-card', { hasText: title });

test('the shelf is reached from Today, and follows a game from new to done', async ({
  page,
  site,
}) => {
  const { answer, target } = dailyPuzzle(25, gameData('scramble', 'schedule'));
  await page.goto(site.url);
  await guess(page, answerOn());
  await page.locator('.band a[href="#/games"]').tap();
  await expect(page.locator('.shelf-card h2')).toHaveText([
    'Tessera',
    ...onShelf.map(({ title }) => title),
  ]);
  await expect(card(page, 'Tessera')).toContainText('Done · 1/6');
  await expect(card(page, 'Scramble')).toContainText('New');
  await expect(page.locator('.tabs a')).toHaveCount(5);

  await card(page, 'Scramble').tap();
  await button(page, 'Play without the clock').tap();
  await type(page, answer);
  await go(page, '#/games');
  await expect(card(page, 'Scramble')).toContainText(`Under way · 25/${target}`);
  await expectAccessible(page);
  await card(page, 'Scramble').tap();
  await button(page, 'Finish').tap();
  await agree(page, 'Finish');
  await expect(headline(page)).toBeVisible();
  await page.locator('.game-result').getByRole('link', { name: 'Games' }).tap();
  await expect(card(page, 'Scramble')).toContainText(`Done · 25/${target}`);
  // The daily word counts, and One Word, which needs company, does not.
  await expect(page.locator('.band')).toContainText(`2 of ${onShelf.length} done today`);
});

test('rounds make a streak on the shelf and a record in Stats', async ({ page, site }) => {
  const round = (back) => ({
    game: 'scramble',
    mode: 'daily',
    key: addDays(TODAY, -back),
    puzzle: { letters: 'aeiouctdn', answer: 'education', target: 50 },
    moves: [{ start: 0 }, { word: 'education' }, { end: true }],
    status: 'won',
    score: 25,
    outOf: 50,
    tags: ['untimed'],
    startedAt: 0,
    finishedAt: 1,
  });
  await page.goto(`${site.url}credits.txt`);
  await putRounds(page, [1, 2, 4, 5, 6].map(round));
  await page.goto(`${site.url}#/games`);
  await expect(card(page, 'Scramble')).toContainText('2-day streak');
  await go(page, '#/stats');
  await page.getByRole('radio', { name: 'Scramble' }).check();
  await expect(page.locator('[data-game=scramble] dd')).toHaveText(['5', '50%', '2', '3']);
  await expectAccessible(page);
});

test('an unknown game or mode gets its reason and a way on', async ({ page, site }) => {
  for (const [route, reason] of [
    ['chess', 'There is no such game here.'],
    ['scramble/constructor', 'This game has no such page.'],
  ]) {
    await page.goto(`${site.url}#/games/${route}`);
    await expect(page.getByText(reason)).toBeVisible();
    await page.locator('.dead-end').getByRole('link', { name: 'All games' }).tap();
    await expect(card(page, 'Scramble')).toBeVisible();
  }
});

test.describe('every game', () => {
  test.use({ serviceWorkers: 'block' });

  for (const { id, title, ...dates } of catalog) {
    test(`${id} loads at most 60 kB when opened, and has its help and record`, async ({
      page,
      site,
    }) => {
      if (dates.slot) await page.clock.setSystemTime(`${openDays(dates, TODAY).from}T12:00:00Z`);
      const asked = [];
      page.on('request', (request) => asked.push(new URL(request.url()).pathname));
      // On a slow machine the network falls idle before Today has asked for its last parts.
      const lastParts = [/\/result-.*js$/, /texture/].map((part) => page.waitForRequest(part));
      await Promise.all([...lastParts, page.goto(site.url, { waitUntil: 'networkidle' })]);
      await expect(page.locator('.picture.loaded')).toBeVisible();
      const before = new Set([...asked, ...site.sent.map(({ path }) => path)]);
      expect([...before].filter((path) => RegExp(`${id}|shelf|accepted`).test(path))).toEqual([]);
      await go(page, `#/games/${id}`);
      await expect(page.locator('.game-stage > *').first()).toBeVisible();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      for (const name of ['How to play', 'Your record']) {
        await button(page, name).tap();
        await expect(page.getByRole('dialog', { name })).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }

      const added = site.sent.filter(({ path }) => !before.has(path) && !path.endsWith('.woff2'));
      const bytes = (isDictionary) =>
        added
          .filter(({ path }) => path.includes('/accepted-') === isDictionary)
          .reduce((sum, file) => sum + file.bytes, 0);
      console.log(`${id}: ${bytes(false)} bytes, and ${bytes(true)} of dictionary`);
      expect(added.some(({ path }) => path.includes(`/${id}-`))).toBe(true);
      expect(bytes(false), JSON.stringify(added)).toBeLessThanOrEqual(60_000);
      expect(bytes(true)).toBeLessThanOrEqual(250_000);
    });
  }
});
