import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/fixtures.ts';
import {
  answerOn,
  go,
  guess,
  message,
  MISSES,
  scoredRows,
  tapKeys,
  tiles,
  type,
} from './support/game.ts';
import { dailyWins, putRounds } from './support/storage.ts';

/** A friend puzzle whose word is MAPLE, in the form that links had before hints. */
const MAPLE = '#/p/tyclvo.TWFyYQ';

const firstRow = (page) => page.locator('[data-board] > *').first();

async function turnOn(page, site, setting) {
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel(setting).check();
}

test('a result gives the answer’s meaning, won or lost, and no gap without one', async ({
  page,
  site,
}) => {
  const definitions = readFileSync(new URL('../words/definitions.tsv', import.meta.url), 'utf8');
  const meaningOf = (word) =>
    new RegExp(`^${word}\t(.*)`, 'm').exec(definitions)[1].replace('\t', ' ');
  await page.goto(site.url);
  await guess(page, answerOn());
  await expect(page.locator('.definition')).toHaveText(meaningOf(answerOn()));
  await go(page, MAPLE);
  await guess(page, ...MISSES);
  await expect(page.locator('[data-result=lost] .definition')).toHaveText(meaningOf('maple'));

  await go(page, '#/create');
  await page.getByLabel(/^Word/).fill('tiles');
  await page.getByRole('button', { name: 'Create link' }).click();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(tiles(page)).toHaveCount(30);
  await guess(page, 'tiles');
  await expect(page.locator('[data-result=won]')).toBeVisible();
  await expect(page.locator('.definition')).toHaveCount(0);
});

test('the reminder is a daily calendar event at the chosen time', async ({ page, site }) => {
  await page.goto(`${site.url}#/settings`);
  const add = page.getByRole('button', { name: 'Add to calendar' });
  await page.getByLabel('Time').fill('');
  await add.click();
  await expect(message(page, 'Choose a time')).toBeVisible();
  await page.getByLabel('Time').fill('19:45');
  const [download] = await Promise.all([page.waitForEvent('download'), add.click()]);
  expect(download.suggestedFilename()).toBe('tessera-reminder.ics');
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual(
    expect.arrayContaining([
      'DTSTART;TZID=Europe/London:20261225T194500',
      'RRULE:FREQ=DAILY',
      'SUMMARY:Play Tessera',
      `URL:${site.url}`,
    ]),
  );
  await expectAccessible(page);
});

test('a blank holds a place, by key or by tap, until a letter fills it', async ({ page, site }) => {
  await page.goto(site.url + MAPLE);
  await expect(tiles(page)).toHaveCount(30);
  await page.keyboard.type('m p');
  await tiles(page).nth(3).tap();
  await type(page, 'e');
  await expect(firstRow(page)).toHaveText('m_p_e');
  await expect(firstRow(page).getByRole('img', { name: 'Blank' })).toHaveCount(2);
  await expect(message(page, 'Not enough letters')).toBeVisible();
  await type(page, 'al');
  await expect(page.locator('[data-result=won]')).toContainText('Solved in 1 guess');
});

test('a full row that is no word shows so before Enter', async ({ page, site }) => {
  await page.goto(`${site.url}#/day/1`);
  await guess(page, 'tiles');
  const row = page.locator('[data-board] > *').nth(1);
  await page.keyboard.type('cranx');
  await expect(row.locator('[data-tile]').first()).toHaveCSS('outline-style', 'dashed');
  await expect(message(page, 'Not in the word list')).toBeAttached();
  await expectAccessible(page);
  await page.keyboard.press('Backspace');
  await expect(row).not.toHaveAttribute('data-unknown');
  await page.keyboard.type('e');
  await expect(row).toHaveText('crane');
  await expect(row).not.toHaveAttribute('data-unknown');
});

test('strict mode refuses what hard mode allows, and goes with it', async ({ page, site }) => {
  await turnOn(page, site, 'Strict mode');
  await expect(page.getByLabel('Hard mode')).toBeChecked();
  await go(page, MAPLE);
  await guess(page, 'pound');
  for (const [word, reason] of [
    ['petal', '1st letter cannot be P'],
    ['adept', 'The word has no D'],
  ]) {
    await type(page, word);
    await expect(message(page, reason)).toBeVisible();
    for (let n = 0; n < 5; n++) await page.keyboard.press('Backspace');
  }
  expect(await scoredRows(page)).toEqual(['pound']);
  await guess(page, 'maple');
  await expect(page.locator('[data-result]')).toContainText('Strict mode');
  await go(page, '#/settings');
  await page.getByLabel('Hard mode').uncheck();
  await expect(page.getByLabel('Strict mode')).not.toBeChecked();
});

test('haptics pulse only once they are turned on', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.pulses = [];
    navigator.vibrate = (pattern) => window.pulses.push(pattern.length);
  });
  const pulses = () => page.evaluate(() => window.pulses);
  await page.goto(site.url + MAPLE);
  await guess(page, 'tiles');
  await turnOn(page, site, 'Haptics');
  await expect.poll(pulses).toEqual([1]);
  await go(page, MAPLE);
  await tapKeys(page, ['m', 'enter']);
  await expect.poll(pulses).toEqual([1, 1, 3]);
});

test('Enter and Backspace swap sides, and stay swapped', async ({ page, site }) => {
  const lastKey = page.locator('[data-key]').last();
  await page.goto(site.url + MAPLE);
  await expect(lastKey).toHaveAttribute('data-key', 'backspace');
  await turnOn(page, site, 'Swap Enter and Backspace');
  await go(page, MAPLE);
  await page.reload();
  await tapKeys(page, [...'maplx', 'backspace', 'e']);
  await lastKey.tap();
  await expect(page.locator('[data-result=won]')).toBeVisible();
});

test('a friend sees a hint as text, and an older link has none', async ({
  page,
  site,
  newProfile,
}) => {
  await page.goto(`${site.url}#/create`);
  await page.getByLabel(/^Word/).fill('maple');
  await page.getByLabel(/^Hint/).fill('<b>Syrup</b> & 🍁');
  await page.getByRole('button', { name: 'Create link' }).click();
  const friend = await newProfile();
  await friend.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(friend.getByText('Hint: <b>Syrup</b> & 🍁')).toBeVisible();
  await go(page, MAPLE);
  await expect(page.getByText('From Mara')).toBeVisible();
  await expect(page.getByText('Hint:')).toHaveCount(0);
});

test('a third win in a row asks for lasting storage and suggests a backup, once', async ({
  page,
  site,
}) => {
  let asked = 0;
  await page.exposeFunction('countAsk', () => ++asked);
  await page.addInitScript(() => (navigator.storage.persist = () => window.countAsk()));
  const suggestion = page.getByText('keep your streak safe');

  async function winOn(day, streak) {
    await page.clock.setSystemTime(`${day}T12:00:00Z`);
    await page.reload();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await guess(page, answerOn(day));
    await expect(page.locator('.streak')).toContainText(`Streak ${streak}`);
    await page.clock.runFor(5000);
  }

  await page.goto(site.url);
  await putRounds(page, dailyWins(1, '2026-12-24'));
  await winOn('2026-12-25', 2);
  expect([await suggestion.count(), asked]).toEqual([0, 0]);
  await winOn('2026-12-26', 3);
  await expect(suggestion).toBeVisible();
  await page.getByRole('button', { name: 'How', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Save a backup' })).toBeInViewport();
  await go(page, '#/');
  await winOn('2026-12-27', 4);
  expect([await suggestion.count(), asked]).toEqual([0, 1]);
});
