import { addDays } from '../src/core/calendar.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test, TODAY } from './support/fixtures.ts';
import { clipboard, laterFeaturesReady, message } from './support/game.ts';
import { putRounds } from './support/storage.ts';

// Today's answer is 327, on a log scale from 40 to 800.
const QUESTION = /Moby-Dick.*“captain”/;

const field = (page, end) => page.getByRole('textbox', { name: end });
const slider = (page, end) => page.getByRole('slider', { name: end });
const lockIn = (page) => page.getByRole('button', { name: 'Lock in' });
const question = (page) => page.locator('.margin-question h2');
const result = (page) => page.locator('.game-result');
const range = async (page) => [
  await field(page, 'From').inputValue(),
  await field(page, 'To').inputValue(),
];

async function open(page, site, mode = '') {
  await page.goto(`${site.url}#/games/margin${mode}`);
  await expect(lockIn(page)).toBeVisible();
}

async function typeRange(page, from, to) {
  await field(page, 'From').fill(from);
  await field(page, 'To').fill(to);
}

/** The point on the wall at a share of the scale. */
async function onWall(page, share) {
  const { x, y, width, height } = await page.locator('.margin-wall').boundingBox();
  return { x: x + share * width, y: y + height / 2 };
}

async function centreOfHandle(page, end, share) {
  const { y, height } = await slider(page, end).boundingBox();
  return { x: (await onWall(page, share)).x + (end === 'From' ? -12 : 12), y: y + height / 2 };
}

/** Playwright can only tap, so a finger's drag goes through the browser's own protocol. */
async function swipe(page, start, byX) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', start);
  for (const part of [0.3, 0.6, 1]) await touch('touchMove', { ...start, x: start.x + byX * part });
  await touch('touchEnd');
  // Straight after a swipe, the browser may take a tap for stopping it.
  await page.waitForTimeout(1000);
}

test('plays the daily by touch, and shares it without a spoiler', async ({ page, site }) => {
  await open(page, site);
  await expect(question(page)).toHaveText(QUESTION);
  const { width } = await page.locator('.margin-wall').boundingBox();

  await swipe(page, await centreOfHandle(page, 'From', 0), 0.3 * width);
  await expect.poll(() => range(page)).toEqual(['98', '800']);
  const { x, y } = await onWall(page, 0.8);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => range(page)).toEqual(['98', '440']);
  await swipe(page, await onWall(page, 0.55), 0.1 * width);
  await expect.poll(() => range(page)).toEqual(['133', '600']);
  await expect(page.locator('.margin-offer')).toHaveText('25 points on offer');

  await lockIn(page).tap();
  await expect(result(page)).toContainText(/327\swords.*133 to 600\swords 25 points/);
  await expect(result(page)).toContainText('Source: Counted in Melville’s Moby-Dick');
  await page.getByRole('button', { name: 'Copy' }).tap();
  await expect.poll(() => clipboard(page)).toMatch(/Margin.*25\/100\n⬜⬜🟪🟪🎯🟪🟪⬜⬜/);
  expect((await clipboard(page)).replace(site.url, '')).not.toMatch(/327|133|600/);
});

test('plays by keyboard, and a miss scores nothing but keeps the streak', async ({
  page,
  site,
}) => {
  await open(page, site);
  await slider(page, 'From').focus();
  await page.keyboard.press('ArrowRight');
  await expect(field(page, 'From')).toHaveValue('41');
  await expect(slider(page, 'From')).toHaveAttribute('aria-valuetext', /^41\swords, 0 points/);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Home');
  expect(await range(page)).toEqual(['40', '40']);

  await page.keyboard.press('Tab');
  await page.keyboard.type('0.05k\n');
  await page.keyboard.type('100\n');
  // Enter in a field only moves on: the day's one try is not spent by a phone's Done key.
  await expect(lockIn(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'You aimed too low' })).toBeFocused();
  await expect(message(page, /327\swords[^]*50 to 100\swords 0 points/)).toBeAttached();
  await expect(page.locator('.game-record')).toContainText('Streak1');
});

test('refuses a bad range with its reason, at no cost', async ({ page, site }) => {
  await open(page, site);
  for (const [from, to, reason] of [
    ['40', '800', 'too wide to score'],
    ['500', '200', 'From is higher than To'],
    ['lots', '200', 'From is not a number'],
    ['100', '', 'To needs a number'],
    ['100', '1,200', 'To is off the scale, which runs from 40 to 800'],
    ['<b>1</b>', '200', 'From is not a number'],
  ]) {
    await typeRange(page, from, to);
    await lockIn(page).tap();
    await expect(message(page, reason)).toBeVisible();
    expect(await range(page)).toEqual([from, to]);
  }
  await typeRange(page, '327', '327 words');
  await lockIn(page).tap();
  await expect(result(page)).toContainText(/Bullseye!.*100 points/);
});

test('a reload loses neither a range under way nor a result', async ({ page, site }) => {
  await open(page, site);
  await typeRange(page, '0.2k', '4');
  await page.reload();
  await expect.poll(() => range(page)).toEqual(['0.2k', '4']);
  await field(page, 'To').fill('400');
  await lockIn(page).tap();
  await page.reload();
  await expect(result(page)).toContainText(/200 to 400\swords 59 points/);
  await expect(lockIn(page)).toHaveCount(0);
});

test('practice deals a new question each time, and a reload keeps it', async ({ page, site }) => {
  await open(page, site, '/practice');
  const asked = new Set();
  for (let round = 0; round < 3; round++) {
    const text = await question(page).textContent();
    asked.add(text);
    await slider(page, 'From').press('PageUp');
    const begun = await range(page);
    await page.reload();
    await expect(question(page)).toHaveText(text);
    expect(await range(page)).toEqual(begun);
    await lockIn(page).tap();
    await page.getByRole('button', { name: 'Play another' }).tap();
    await expect(lockIn(page)).toBeVisible();
  }
  expect(asked.size).toBe(3);
});

test('a second tab gets no second try', async ({ page, context, site }) => {
  await open(page, site);
  const other = await context.newPage();
  await open(other, site);
  await typeRange(page, '50', '60');
  await lockIn(page).tap();
  await expect(result(other)).toContainText('50 to 60');
});

test('plays offline, with its credits @cached', async ({ page, context, site }) => {
  await open(page, site);
  await laterFeaturesReady(page);
  await context.setOffline(true);
  await page.reload();
  await typeRange(page, '300', '400');
  await lockIn(page).tap();
  await expect(result(page)).toContainText('82 points');
  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Sources and licences' }).tap();
  await expect((await opened).locator('body')).toContainText('Counted in Melville’s Moby-Dick');
});

for (const [verdict, status] of [
  ['too safe', 'won'],
  ['too bold', 'lost'],
]) {
  test(`the gauge says ${verdict}`, async ({ page, site }) => {
    await open(page, site);
    const puzzle = {
      text: 'How many?',
      answer: 5,
      unit: 'm',
      low: 0,
      high: 10,
      subject: 'Test',
      source: 'Made up',
    };
    const rounds = [1, 2, 3, 4, 5].map((back) => ({
      game: 'margin',
      mode: 'daily',
      key: addDays(TODAY, -back),
      puzzle,
      moves: [{ from: 1, to: status === 'won' ? 6 : 2 }],
      status,
      score: status === 'won' ? 25 : 0,
      outOf: 100,
      tags: [],
      startedAt: 1000 - back,
      finishedAt: 1000,
    }));
    await putRounds(page, rounds);
    await page.reload();
    await page.getByRole('button', { name: 'Your record' }).tap();
    await expect(page.getByRole('heading', { name: `Your calibration: ${verdict}` })).toBeVisible();
  });
}

test('passes axe in every theme', async ({ page, site }) => {
  await open(page, site);
  await typeRange(page, 'lots', '400');
  await lockIn(page).tap();
  await expectAccessible(page);
  await typeRange(page, '200', '400');
  await lockIn(page).tap();
  await expect(page.locator('.margin-gauge')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'How to play' }).tap();
  await expectAccessible(page);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('the reveal plays once, and not again on a reload', async ({ page, site }) => {
    await open(page, site);
    await typeRange(page, '200', '400');
    await lockIn(page).tap();
    await expect(page.locator('.revealing')).toBeVisible();
    await page.getByRole('button', { name: 'Copy' }).tap();
    await expect(result(page)).toHaveCSS('opacity', '1');
    await page.reload();
    await expect(result(page)).toBeVisible();
    await expect(page.locator('.revealing')).toHaveCount(0);
  });
});
