import { addDays, localDay } from '../src/core/calendar.ts';
import { expectFirstLetterWithinBudget, expectFirstVisitWithinBudget } from './support/budget.ts';
import { expect, test } from './support/fixtures.ts';
import { draftGame, removeScratchFolders, setBrand } from './support/game-folders.ts';
import {
  answerOn,
  clipboard,
  go,
  guess,
  laterFeaturesReady,
  message,
  scoredRows,
  tiles,
  type,
} from './support/game.ts';

// The first page knows the lengths of the days around its build, so these go by the real date.
const TODAY = localDay(new Date());
const day = (ahead) => addDays(TODAY, ahead);
const noon = (ahead) => `${day(ahead)}T12:00:00Z`;
const HINTS = {
  frog: 'It hops and croaks.',
  rabbit: 'The rabbit has long ears, and lives in a burrow under the old oak.',
  elephant: 'It has a trunk & weighs > 2 tons.',
  dolphin: 'It swims and clicks.',
  tiger: 'A big cat with stripes.',
};
const DATES = { frog: -1, elephant: 0, rabbit: 1, dolphin: 500 };

const hint = (page) => page.locator('.word-hint');
const columns = (page) => page.locator('[data-board] > :first-child [data-tile]');

let dist;
let url;

test.use({ startTime: noon(0) });
test.describe.configure({ mode: 'default', timeout: 120_000 });
test.afterAll(removeScratchFolders);
test.beforeAll(async () => {
  test.setTimeout(400_000);
  const game = await draftGame({ name: 'Zoo Words', startDate: day(-5), games: ['scramble'] });
  setBrand(game.dir, { wordLength: [4, 8], familySafe: true, offensive: { block: ['idiot'] } });
  const lines = Object.entries(HINTS).map(
    ([word, text]) => `${word}\t${text}\t${word in DATES ? day(DATES[word]) : ''}`,
  );
  await game.importWords(['Word\tHint\tDate', ...lines].join('\n'), '--replace');
  await game.command('build');
  ({ dist } = game);
});
test.beforeEach(({ site }) => {
  site.mounts['/zoo/'] = dist;
  url = `${site.origin}/zoo/`;
});

test('the page alone has the day’s board @cached', async ({ page, site }) => {
  await expectFirstLetterWithinBudget(page, site, url, dist);
  await expect(columns(page)).toHaveCount(8);
  await expect(page.locator('.first-visit')).toContainText('8-letter');
});

test('a first visit to the longest word keeps the budget, and plays offline @cached', async ({
  page,
  site,
}) => {
  await expectFirstVisitWithinBudget(page, site, url);
  const { path } = site.sent.find((file) => file.path.includes('guesses-8'));
  await expect.poll(() => page.evaluate(async (at) => !!(await caches.match(at)), path)).toBe(true);
  await site.stop();
  await page.reload();
  await guess(page, 'hospital');
});

test('the hint comes without moving the board, and the result is shared @cached', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/assets\//, (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await page.keyboard.type('hospital');
  const before = await page.locator('.board').boundingBox();
  release();
  await expect(hint(page)).toHaveText(`Hint: ${HINTS.elephant}`);
  await expect(hint(page)).toBeVisible();
  expect(await page.locator('.board').boundingBox()).toEqual(before);
  await page.keyboard.press('Enter');
  await guess(page, 'elephant');
  await page.getByRole('button', { name: /^Copy/ }).first().click();
  await expect.poll(() => clipboard(page)).toMatch(/^Zoo Words 6 2\/6\n\n.{8}\n.{8}\n/u);
});

test('tomorrow’s length plays offline @cached', async ({ page, site }) => {
  await page.goto(`${url}#/archive`);
  await laterFeaturesReady(page, dist);
  await site.stop();
  await page.clock.setSystemTime(noon(1));
  await page.goto(url);
  await expect(hint(page)).toContainText('The ______ has long ears');
  await guess(page, 'garden', 'rabbit');
});

test('a day beyond the page’s run of lengths waits for the schedule, and loses no key @cached', async ({
  page,
}) => {
  await page.clock.setSystemTime(noon(500));
  await page.route(/schedule-/, (route) => route.abort());
  await page.goto(url);
  await expect(message(page, 'could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await page.reload({ waitUntil: 'domcontentloaded' });
  await guess(page, 'kitchen', 'dolphin');
});

test('the archive and practice fit each word, and show its hint', async ({ page }) => {
  await page.goto(`${url}#/day/5`);
  await expect(hint(page)).toContainText(HINTS.frog);
  await guess(page, 'fish', answerOn(day(-1), dist));
  await go(page, '#/practice');
  await expect(hint(page)).toBeVisible();
  const shown = await hint(page).textContent();
  const word = Object.keys(HINTS).find((each) => shown.includes(HINTS[each].slice(-12)));
  await expect(columns(page)).toHaveCount(word.length);
  await guess(page, word);
  await expect(page.locator('.result')).toBeVisible();
});

test('an offensive guess costs nothing, in the archive, on a friend’s link or on the shelf', async ({
  page,
}) => {
  const refusal = page.getByText('not allowed here').first();
  await page.goto(`${url}#/day/5`);
  await expect(tiles(page).first()).toBeVisible();
  await type(page, 'shit');
  await expect(refusal).toBeAttached();
  expect(await scoredRows(page)).toEqual([]);

  await go(page, '#/create');
  await page.getByLabel(/^Word/).first().fill('maple');
  await page.getByRole('button', { name: 'Create link' }).click();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await page.reload();
  await expect(columns(page)).toHaveCount(5);
  await type(page, 'idiot');
  await expect(refusal).toBeAttached();
  expect(await scoredRows(page)).toEqual([]);

  await go(page, '#/games/scramble');
  await page.reload();
  await page
    .getByRole('button', { name: /^Start/ })
    .first()
    .click();
  await expect(page.getByRole('button', { name: 'Shuffle' })).toBeVisible();
  await type(page, 'idiot');
  await expect(refusal).toBeAttached();
});

test('How to play gives away none of the list’s words', async ({ page }) => {
  await page.goto(`${url}#/help`);
  await expect(page.locator('.example')).toHaveCount(3);
  const coming = Array.from({ length: 60 }, (_, ahead) => answerOn(day(ahead), dist));
  for (const word of await page.locator('.example').allTextContents())
    expect(coming).not.toContain(word);
});
