import sharp from 'sharp';
import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/fixtures.ts';
import { answerOn, go, guess, message, MISSES, tiles } from './support/game.ts';

const MAPLE = '#/p/tyclvo.TWFyYQ';

const screens = {
  cover: ['#/', '.picture.loaded'],
  'board in play': [
    MAPLE,
    '[data-unknown]',
    (page) => guess(page, 'metal').then(() => page.keyboard.type('zzzzz')),
  ],
  win: ['#/', '.definition i', (page) => guess(page, 'tiles', answerOn())],
  loss: [MAPLE, '[data-result=lost]', (page) => guess(page, ...MISSES)],
  practice: ['#/practice', '.tools'],
  stats: ['#/stats', '.leaderboard'],
  create: [
    '#/create',
    '.made li',
    async (page) => {
      await page.getByLabel(/^Word/).fill('maple');
      await page.keyboard.press('Enter');
    },
  ],
  settings: ['#/settings', '.toggle'],
  confirmation: ['#/settings', 'dialog', (page) => page.getByText('Erase my data').click()],
  'how to play': ['#/help', '.example'],
  'damaged link': ['#/p/x', '.dead-end'],
};

for (const [name, [route, ready, act]] of Object.entries(screens)) {
  test(`axe finds nothing: ${name}`, async ({ page, site }) => {
    await page.goto(site.url + route);
    await act?.(page);
    await page.locator(ready).first().waitFor();
    await expectAccessible(page);
  });
}

test('a whole game by keyboard alone, each step announced', async ({ page, site }) => {
  const tabTo = async (target) => {
    while (!(await target.evaluate((el) => el === document.activeElement))) {
      await page.keyboard.press('Tab');
    }
  };
  await page.goto(site.url);
  await tabTo(page.getByRole('button', { name: 'Play' }));
  await page.keyboard.press('Enter');
  await tabTo(page.locator('[data-key=t]'));
  await page.keyboard.press('Space');
  await page.keyboard.type('ILES\n');
  await expect(message(page, /^TILES: T \w+, I \w+, L \w+, E \w+, S \w+\./)).toBeAttached();
  await expect(tiles(page).first()).toHaveAccessibleName(/^T, (Set|Near|Out)$/);
  await expect(page.locator('[data-key=t]')).toHaveAccessibleName(/^T, (Set|Near|Out)$/);
  await guess(page, answerOn());
  await expect(message(page, 'You won in 2')).toBeAttached();
  await tabTo(page.getByRole('button', { name: 'Copy' }));
  await page.keyboard.press('Enter');
  await expect(message(page, 'Copied')).toBeVisible();
});

test('the focus goes from the typing spot to the result', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Play' }).press('Enter');
  await guess(page, answerOn());
  await expect(page.locator('.result h2')).toBeFocused();
  await expect(page.locator('.typing-spot')).toBeHidden();
});

/** How much of two pictures is clearly unlike in greyscale, once their main shades are made equal. */
function unlikeShare(one, other) {
  const relief = (pixels) => {
    const main = [...pixels].sort((a, b) => a - b)[pixels.length >> 1];
    return [...pixels].map((grey) => grey - main);
  };
  const [a, b] = [relief(one), relief(other)];
  return a.filter((grey, n) => Math.abs(grey - b[n]) > 40).length / a.length;
}

for (const look of [
  'light',
  'dark',
  'light contrast',
  'dark contrast',
  'green',
  'forced colours',
]) {
  test(`the states differ in greyscale by shape: ${look}`, async ({ page, site }) => {
    await page.emulateMedia({
      colorScheme: look.includes('dark') ? 'dark' : 'light',
      forcedColors: look.includes('forced') ? 'active' : 'none',
    });
    await page.goto(`${site.url}#/settings`);
    await page.getByLabel('High contrast').setChecked(look.includes('contrast'));
    await page.getByLabel('Green and yellow').setChecked(look === 'green');
    await go(page, MAPLE);
    await guess(page, 'metal');
    await expect(page.locator('html')).toHaveAttribute('data-fonts');
    // One tile and one key take each state in turn, so that neither letter nor place differs.
    for (const stone of [tiles(page).first(), page.locator('[data-key=m]')]) {
      const clip = await stone.boundingBox();
      const greys = [];
      for (const state of ['set', 'near', 'out']) {
        await stone.evaluate((el, value) => (el.dataset.state = value), state);
        greys.push(
          await sharp(await page.screenshot({ clip }))
            .greyscale()
            .raw()
            .toBuffer(),
        );
      }
      for (const [n, grey] of greys.entries()) {
        expect(unlikeShare(grey, greys[(n + 1) % 3])).toBeGreaterThan(0.03);
      }
    }
  });
}

for (const [name, width, height, textSize] of [
  ['360x640', 360, 640, '100%'],
  ['320 px wide', 320, 568, '100%'],
  ['phone landscape', 640, 360, '100%'],
  ['200% text', 360, 640, '200%'],
]) {
  test(`board, keyboard and tabs fit: ${name}`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    await page.goto(site.url);
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
    await guess(page, 'tiles');
    for (const route of ['#/practice', '#/']) {
      await go(page, route);
      const boxes = (selector) =>
        page
          .locator(selector)
          .evaluateAll((all) => all.map((el) => el.getBoundingClientRect().toJSON()));
      const outside = (await boxes('[data-tile], [data-key], nav a, .band a')).filter(
        (box) => box.left < 0 || box.right > width || box.bottom > height,
      );
      expect(outside).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      expect(
        Math.min(...(await boxes('[data-key]')).map((box) => box.height)),
      ).toBeGreaterThanOrEqual(44);
    }
  });
}
