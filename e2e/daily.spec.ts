import { expect, test } from './support/fixtures.ts';
import {
  answerOn,
  button,
  clipboard,
  go,
  guess,
  message,
  MISSES,
  offlineReady,
  scoredRows,
  tapKeys,
  tiles,
  type,
} from './support/game.ts';

test.use({ serviceWorkers: 'allow' });

test.beforeEach(({ page, site }) => page.goto(site.url));

test('a new player wins by touch, and copies a result without letters', async ({ page, site }) => {
  await expect(page.locator('.cover')).toContainText(/No\. 359.*25 December 2026/);
  await button(page, 'Play').tap();
  await tapKeys(page, [...MISSES[0], 'enter', ...answerOn(), 'enter']);

  const result = page.locator('[data-result=won]');
  await expect(result.getByRole('img', { name: /medallion.* 2 guesses/ })).toBeVisible();
  await expect(result).toContainText('Streak 1 ');
  // The first result makes this offer in the countdown's place.
  await expect(result.getByRole('link', { name: 'Bring your streak' })).toBeVisible();
  await expect(button(result, 'Share')).toBeInViewport({ ratio: 1 });
  await button(result, 'Copy').tap();
  await expect(message(page, 'Copied')).toBeVisible();
  const [text, address] = (await clipboard(page)).split(/\n\n(?=http)/);
  expect(text).toMatch(/^Tessera 359 2\/6\n\n[🟦🟧⬛]{5}\n🟦{5}$/u);
  expect(address).toBe(site.url);

  await page.reload();
  await expect(result.getByRole('timer')).toHaveText(/^11:5\d:\d\d$/);
});

test('a loss shows the word, and shares as X', async ({ page }) => {
  await guess(page, ...MISSES);
  const result = page.locator('[data-result=lost]');
  await expect(result.getByRole('img', { name: answerOn().toUpperCase() })).toBeVisible();
  await expect(message(page, `The word was ${answerOn().toUpperCase()}`)).toBeAttached();
  await button(result, 'Share').tap();
  await expect.poll(() => clipboard(page)).toMatch(/^Tessera 359 X\/6\n/);
});

test('a refused guess costs no try and stays in its row', async ({ page }) => {
  await guess(page, 'tiles');
  for (const [word, reason] of [
    ['sto', 'Not enough letters'],
    ['zzzzz', 'Not in the word list'],
    ['tiles', 'already tried'],
  ]) {
    await type(page, word);
    await expect(message(page, reason)).toBeVisible();
    await expect(page.locator('[data-state=typed]')).toHaveText([...word]);
    await tapKeys(page, Array(word.length).fill('backspace'));
  }
  expect(await scoredRows(page)).toEqual(['tiles']);
});

test('the cover comes once a day', async ({ page }) => {
  await button(page, 'Play').tap();
  await page.reload();
  await expect(tiles(page).first()).toBeVisible();
  await page.clock.setSystemTime('2026-12-26T12:00:00Z');
  await page.reload();
  await expect(button(page, 'Play')).toBeVisible();
});

test('share settings change the squares, the form and the address', async ({ page }) => {
  const shared = async (...labels) => {
    await go(page, '#/settings');
    for (const label of labels) await page.getByLabel(label).click();
    await go(page, '#/');
    await button(page, 'Copy').tap();
    await expect(message(page, 'Copied')).toBeVisible();
    return clipboard(page);
  };
  await guess(page, answerOn());
  expect(await shared('High contrast', /address/)).toBe('Tessera 359 1/6\n\n🟨🟨🟨🟨🟨');
  expect(await shared(/in words/)).toBe('Tessera 359 1/6\n\nGuess 1: all Set.');
});

test("with the server stopped, a later day's word and every screen still open", async ({
  page,
  site,
}) => {
  await offlineReady(page);
  await site.stop();
  await page.clock.setSystemTime('2027-01-09T08:00:00Z');
  await page.reload();
  await expect(page.locator('.cover')).toContainText('No. 374');
  await guess(page, 'qophs', answerOn('2027-01-09'));
  await expect(page.locator('[data-result=won]')).toBeVisible();
  for (const [route, heading] of [
    ['#/practice', 'Practice'],
    ['#/stats', 'Stats'],
    ['#/create', 'Create'],
    ['#/settings', 'Settings'],
    ['#/help', 'How to play'],
    ['#/p/tyclvo.TWFyYQ', 'Friend puzzle'],
  ]) {
    await go(page, route);
    await expect(page.locator('h1')).toHaveText(heading);
  }
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('keys wait for their tiles, and letters typed meanwhile are kept', async ({ page }) => {
    await guess(page, 'doves');
    await page.clock.pauseAt('2026-12-25T12:05:00Z');
    await type(page, 'crown');
    await page.keyboard.type('ab');
    await page.clock.runFor(200);
    await expect(page.locator('[data-key=c]')).toHaveAttribute('data-state');
    await expect(page.locator('[data-key=n]')).not.toHaveAttribute('data-state');
    await page.clock.resume();
    await expect(message(page, 'CROWN: C')).toBeAttached();
    await expect(page.locator('[data-key=n]')).toHaveAttribute('data-state');
    await expect(page.locator('[data-state=typed]')).toHaveText(['a', 'b']);
  });

  test('the reveal and the medallion animate only transform and opacity', async ({ page }) => {
    await button(page, 'Play').tap();
    await page.evaluate(() => {
      window.animated = new Set();
      new MutationObserver(() =>
        document.getAnimations().forEach((one) => window.animated.add(one)),
      ).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await guess(page, answerOn());
    await expect(page.locator('.medallion i')).toHaveCount(81);
    const frames = await page.evaluate(() =>
      [...window.animated].map(({ effect }) => effect.getKeyframes().flatMap(Object.keys)),
    );
    expect(frames.length).toBeGreaterThan(81 + 5);
    expect(new Set(frames.flat())).toEqual(
      new Set(['offset', 'computedOffset', 'easing', 'composite', 'transform', 'opacity']),
    );
  });
});
