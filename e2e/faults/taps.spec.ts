import { dailyPuzzle } from '../../src/games/scramble/rules/schedule.ts';
import { isPangram } from '../../src/games/spellbound/rules/boards.ts';
import { expect } from '../support/fixtures.ts';
import { button, go, tiles } from '../support/game.ts';
import { gameData } from '../support/shelf.ts';
import { centreOf, test } from '../support/touch.ts';
import { boardOnScreen } from './support.ts';

async function centres(controls) {
  const points = [];
  for (const control of controls) points.push(await centreOf(control));
  return points;
}

test('fast taps that are meant are all taken', async ({ page, site, finger }) => {
  const keys = (...names) => centres(names.map((key) => page.locator(`[data-key=${key}]`)));
  const typed = async () => (await tiles(page).allTextContents()).join('');
  await page.goto(`${site.url}#/practice`);
  await finger.roll(await keys(...'plant'));
  await expect.poll(typed).toBe('plant');
  await finger.drum(await keys(...Array(5).fill('backspace'), ...'sweet'));
  await expect.poll(typed).toBe('sweet');

  await go(page, '#/archive');
  await finger.drum(Array(4).fill(await centreOf(button(page, 'Previous month'))));
  await expect(page.getByRole('table', { name: 'August 2026' })).toBeVisible();

  await go(page, '#/games/spellbound');
  const { letters } = await boardOnScreen(page);
  const stones = (...places) => centres(places.map((n) => page.locator('.hive-cell').nth(n)));
  await finger.drum(await stones(0, 0, 1, 1));
  await finger.roll(await stones(2, 5, 2, 5));
  const spelt = [0, 0, 1, 1, 2, 5, 2, 5].map((n) => letters[n]).join('');
  await expect(page.locator('.pad-word')).toHaveText(spelt);
});

test('a double click is one action too', async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, 'Play').dblclick();
  await page.keyboard.type('a');
  await expect(tiles(page).filter({ hasText: /./ })).toHaveText(['a']);
  await go(page, '#/games/spellbound');
  await button(page, 'Hints').dblclick();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  // Outside the sheet, over a link.
  const { x, y } = await page.locator('.band .back').boundingBox();
  await page.mouse.dblclick(x + 20, y + 20);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(page.url()).toMatch(/spellbound$/);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  /** Holds each animation at every 30th millisecond, and counts the spots where a tap would miss. */
  function missesWhileMoving({ selector, press }) {
    const keys = [...document.querySelectorAll(selector)];
    const spots = keys.flatMap((key) => {
      const { x, y, width, height } = key.getBoundingClientRect();
      const offsets = [
        [-0.4, 0],
        [0.4, 0],
        [0, -0.45],
        [0, 0.45],
      ];
      return offsets.map(([dx, dy]) => [key, x + width * (0.5 + dx), y + height * (0.5 + dy)]);
    });
    for (const key of press) dispatchEvent(new KeyboardEvent('keydown', { key }));
    const moving = keys.flatMap((key) => key.getAnimations({ subtree: true }));
    let misses = 0;
    for (let time = 0; time < 1400; time += 30) {
      for (const animation of moving) animation.currentTime = time;
      misses += spots.filter(
        ([key, x, y]) => !key.contains(document.elementFromPoint(x, y)),
      ).length;
    }
    return { isMoving: moving.length >= keys.length, misses };
  }

  test('no tap misses a letter that is turning', async ({ page, site, finger }) => {
    const expectNoMisses = async (selector, word) =>
      expect(
        await page.evaluate(missesWhileMoving, { selector, press: [...word, 'Enter'] }),
      ).toEqual({
        isMoving: true,
        misses: 0,
      });
    await page.goto(`${site.url}#/games/spellbound`);
    await expectNoMisses('.hive-cell', (await boardOnScreen(page)).answers.find(isPangram));

    await go(page, '#/games/scramble');
    await expect(page.locator('.game-start')).toBeVisible();
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await finger.hold(await centreOf(button(page, 'Play without the clock')));
    await expect(page.locator('.nine-score')).toBeVisible();
    await expectNoMisses('.nine-key', dailyPuzzle(25, gameData('scramble', 'schedule')).answer);
  });
});
