import { expect, test } from '../support/fixtures.ts';
import { button, clipboard, go, guess, message, scoredRows, tiles, type } from '../support/game.ts';
import { agree, setClock } from '../support/shelf.ts';
import { putRounds, wordRound } from '../support/storage.ts';
import { boardOnScreen } from './support.ts';

const heading = (page) => page.locator('.band h1');
const letters = async (page) => (await tiles(page).allTextContents()).join('');
const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test('Create takes honest hints, and each link is a game of its own', async ({ page, site }) => {
  const link = page.getByLabel('Link', { exact: true });
  async function make(hint) {
    await page.getByLabel(/^Hint/).fill(hint);
    await expect(button(page, 'Copy')).toHaveCount(0);
    await button(page, 'Create link').click();
  }
  await page.goto(`${site.url}#/create`);
  await page.getByLabel(/^Word/).fill('maple');
  await make('A shit tree');
  await expect(message(page, '“shit”')).toBeVisible();
  const links = [];
  for (const hint of [
    "Adele's hit song",
    "Dad's pick for dinner",
    'A pen is made from it',
    'Homo sapiens',
    'Spick and span',
    `https://example.com/${'m'.repeat(55)}`,
  ]) {
    await make(hint);
    links.push(await link.inputValue());
  }
  expect(new Set(links).size).toBe(6);
  await button(page, 'Copy').click();
  expect(await clipboard(page)).toBe(links[5]);

  await page.goto(links[0]);
  await expect(message(page, 'hit song')).toBeVisible();
  await guess(page, 'maple');
  await page.goto(links[5]);
  await expect(message(page, 'example.com')).toBeVisible();
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await letters(page)).toBe('');
  await guess(page, 'tiles');
  await page.goto(links[0]);
  await expect.poll(() => scoredRows(page)).toEqual(['maple']);
  await page.goto(links[5]);
  await expect.poll(() => scoredRows(page)).toEqual(['tiles']);

  await go(page, '#/settings');
  const name = page.getByLabel('Player name');
  await name.fill('Mara');
  await name.blur();
  await name.selectText();
  await page.keyboard.type('Fucker');
  await page.reload();
  await expect(name).toHaveValue('Mara');
});

test('a look elsewhere leads back, and a game is not left by mistake', async ({ page, site }) => {
  await page.goto(`${site.url}#/settings`);
  await putRounds(page, [
    wordRound('daily', '2026-12-02', 'maple'),
    wordRound('daily', '2026-12-03', 'maple', 2, { tags: ['late'] }),
    wordRound('practice', 'older', 'cumin'),
  ]);
  for (const route of ['#/p/tyclvo', '#/practice']) {
    await go(page, route);
    await guess(page, 'xylyl');
    await page.keyboard.type('ab');
    await page.getByRole('link', { name: 'How to play' }).click();
    await page.getByRole('link', { name: 'Back to the game' }).click();
    await expect.poll(() => letters(page)).toBe('xylylab');
    expect(page.url()).toBe(site.url + route);
  }
  await button(page, 'New word').click();
  await agree(page, 'New word');
  await expect(page.locator('.toast').first()).toContainText(/The word was [A-Z]{5}/);
  await expect.poll(() => letters(page)).toBe('');

  await go(page, '#/stats');
  await expect(page.locator('.calendar [data-late]')).toHaveText(/^3,.*late/);
  await page.locator('.skill-games summary').click();
  await page.getByRole('link', { name: 'CUMIN' }).click();
  await expect(page.locator('.review')).toBeVisible();
  await page.locator('.band-actions a').click();
  await expect(heading(page)).toHaveText('Stats');

  await go(page, '#/archive');
  await expect(page.locator('.calendar [data-late]')).toHaveText(/^3,.*late/);
  await expect(page.locator('.calendar [data-late]')).toHaveCSS('border-style', 'dashed');
});

test('asking for another puzzle gives one, through a reload', async ({ page, site }) => {
  async function lockIn() {
    await page.getByRole('slider', { name: 'From' }).press('PageUp');
    await button(page, 'Lock in').click();
    await expect(page.locator('.game-result')).toBeVisible();
  }
  await page.goto(`${site.url}#/games/margin/practice`);
  await lockIn();
  await go(page, '#/games/margin');
  await lockIn();
  await page.getByRole('link', { name: 'Practise with another' }).click();
  await expect(button(page, 'Lock in')).toBeVisible();

  await go(page, '#/games/spellbound/practice');
  const first = await boardOnScreen(page);
  await type(page, first.answers[0]);
  await button(page, 'New board').click();
  await agree(page, 'Show answers');
  await button(page, 'Play another').click();
  const next = await boardOnScreen(page);
  expect(next.letters).not.toBe(first.letters);
  await page.reload();
  expect((await boardOnScreen(page)).letters).toBe(next.letters);
});

test('every key of a letter game is in view, under a notice or with large text', async ({
  page,
  site,
}) => {
  /** The keys that are off screen, covered or too small for a finger. */
  const unfit = () =>
    page.locator('.hive-cell,.nine-key,.pad-key').evaluateAll((keys) =>
      keys.flatMap((key) => {
        const { x, y, width, height } = key.getBoundingClientRect();
        const isAt = (down) => key.contains(document.elementFromPoint(x + width / 2, y + down));
        return isAt(2) && isAt(height - 2) && height >= 44 ? [] : key.textContent;
      }),
    );
  async function expectKeysInView() {
    await expect(page.locator('.pad-enter')).toBeVisible();
    for (const [width, height, text] of [
      [360, 640, 100],
      [320, 568, 100],
      [360, 640, 150],
      [390, 664, 200],
      [640, 360, 100],
      [1280, 800, 100],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}%`), text);
      await expect.poll(unfit, { message: `${width} by ${height}, ${text}%` }).toEqual([]);
    }
  }
  await setClock(page, 0);
  await page.goto(`${site.url}#/games/scramble`);
  await button(page, 'Start').click();
  await expectKeysInView();

  await go(page, '#/games/spellbound');
  const { answers } = await boardOnScreen(page);
  const longest = answers.toSorted((a, b) => b.length - a.length);
  // A half-spelt word keeps the new rank's sheet away.
  await page.keyboard.type(`${longest.slice(0, answers.length / 3).join('\n')}\n${answers[0][0]}`);
  await setClock(page, 12 * 3600 + 60);
  await expect(button(page, 'Play it')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectKeysInView();
});
