import { expectAccessible } from './support/access.ts';
import { addFound, expectTable, pasteChat } from './support/circle.ts';
import { expect, test } from './support/fixtures.ts';
import { answerOn, button, clipboard, go, guess, message, tiles } from './support/game.ts';

const MAPLE = '#/p/tyclvo.TWFyYQ';
const MEANINGS = ['Set Right spot', 'Near Wrong spot', 'Out Not in word'];
const GREEN = 'rgb(53, 128, 58)';
const YELLOW = 'rgb(226, 187, 50)';

const key = (page) => page.locator('.first-visit li');
const stone = (page, within, state) => page.locator(`${within} [data-state=${state}]`).first();

/** Holds back the engine, so that only the first page is on screen. Gives the way to let it in. */
async function holdEngine(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  return release;
}

test('the key is on the first page, blocks nothing, and stays put as the engine takes over', async ({
  page,
  site,
}) => {
  const boxes = () =>
    page
      .locator('.band, .band a, .first-visit, [data-board], .keyboard')
      .evaluateAll((all) => all.map((el) => el.getBoundingClientRect().toJSON()));
  // The fonts come later still, and are no part of the hand-over.
  await page.route('**/*.woff2', (route) => route.abort());
  const release = await holdEngine(page);
  await page.goto(site.url, { waitUntil: 'domcontentloaded' });
  await page.keyboard.type('tiles\n');
  await expect(key(page)).toHaveText(MEANINGS);
  const before = await boxes();
  release();
  await expect(stone(page, '[data-board]', 'out')).toBeVisible();
  expect(await boxes()).toEqual(before);

  await button(page, 'Dismiss').tap();
  await page.reload();
  await expect(tiles(page).first()).toHaveText('t');
  await expect(key(page)).toHaveCount(0);
});

test('a friend’s link has the key too, until it is dismissed', async ({ page, site }) => {
  await page.goto(site.url + MAPLE);
  await expect(key(page)).toHaveText(MEANINGS);
  await guess(page, 'metal');
  await expect(page.locator('[data-key=enter]')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, 'Dismiss').tap();
  await expect(key(page)).toHaveCount(0);
  await go(page, '#/');
  await expect(key(page)).toHaveCount(0);
});

test('green and yellow are there at first paint, and in a share that Circle reads', async ({
  page,
  site,
}) => {
  const shared = async () => {
    await go(page, '#/');
    await button(page, 'Copy').tap();
    await expect(message(page, 'Copied')).toBeVisible();
    return clipboard(page);
  };
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel('Green and yellow').check();
  await go(page, '#/');
  await guess(page, 'tiles');
  const release = await holdEngine(page);
  await page.reload({ waitUntil: 'domcontentloaded' });
  await expect(stone(page, '.first-visit', 'set')).toHaveCSS('background-color', GREEN);
  for (const part of ['.first-visit', '[data-board]', '.keyboard'])
    await expect(stone(page, part, 'near')).toHaveCSS('background-color', YELLOW);
  release();
  await guess(page, answerOn());
  await expect(page.locator('.next-link')).toBeVisible();
  await expectAccessible(page);

  await go(page, '#/archive');
  await expect(stone(page, '.calendar', 'set')).toHaveCSS('background-color', GREEN);
  const text = await shared();
  expect(text).toMatch(/^Tessera 359 2\/6\n\n[🟩🟨⬛]{5}\n🟩{5}\n/u);
  await go(page, '#/circle');
  await pasteChat(page, `Sample Ada: ${text}`);
  await addFound(page);
  await expectTable(page, [
    ['Sample Ada', 22],
    ['You (this device)', 22],
  ]);

  await go(page, '#/settings');
  await page.getByLabel('High contrast').check();
  expect(await shared()).toMatch(/\n🟨{5}\n/u);
  await expect(stone(page, '[data-board]', 'set')).toHaveCSS(
    'background-color',
    'rgb(245, 179, 18)',
  );
  await expect(stone(page, '[data-board]', 'near')).toHaveCSS('color', 'rgb(255, 255, 255)');
});
