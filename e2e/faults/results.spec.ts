import { dailyPuzzle } from '../../src/games/scramble/rules/schedule.ts';
import { isPangram } from '../../src/games/spellbound/rules/boards.ts';
import { encodeChallenge } from '../../src/games/spellbound/rules/challenge.ts';
import { totalScore } from '../../src/games/spellbound/rules/game.ts';
import { addFound, downloaded, pasteChat } from '../support/circle.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  answerOn,
  button,
  clipboard,
  go,
  guess,
  message,
  scoredRows,
  type,
  wake,
} from '../support/game.ts';
import { agree, gameData, headline, setClock } from '../support/shelf.ts';
import { dailyWins, putRounds } from '../support/storage.ts';
import { boardOnScreen, statFigures } from './support.ts';

const DAY = 24 * 3600;
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function open(page, site, route) {
  await setClock(page, 0);
  await page.goto(site.url + route);
}

async function backUp(page) {
  await go(page, '#/history');
  return downloaded(page, 'Save a backup');
}

async function preview(page, buffer) {
  await go(page, '#/history');
  await expect(button(page, 'Restore')).toBeVisible();
  await page.setInputFiles('[type=file]', { name: 'a.json', mimeType: 'text/plain', buffer });
}

async function add(page) {
  await button(page, 'Add to this device').click();
  await expect(page.locator('.added')).toBeVisible();
}

test('Scramble gives no time back, and a round that is left ends by itself and counts', async ({
  page,
  site,
}) => {
  const nine = (number) => dailyPuzzle(number, gameData('scramble', 'schedule')).answer;
  await open(page, site, '#/games/scramble');
  await button(page, 'Start').click();
  await type(page, nine(25));
  await setClock(page, 43);
  await expect(page.getByRole('timer')).toHaveText('0:17');
  await setClock(page, -600);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('0:17');
  await go(page, '#/games');

  await setClock(page, DAY);
  await go(page, '#/games/scramble');
  await button(page, 'Play without the clock').click();
  await type(page, nine(26));
  await go(page, '#/games');
  await setClock(page, 2 * DAY);
  await page.reload();
  await expect(page.getByRole('link', { name: 'Scramble' })).toContainText(/New.*2-day streak/);
});

test('each Spellbound race is its own, and stays within reach', async ({ page, site }) => {
  const racers = page.locator('.spell-player b');
  const linkFrom = (name, { letters }, words) =>
    `#/games/spellbound/friend/${encodeChallenge({
      letters,
      seconds: 180,
      rival: { name, finds: words.map((word) => ({ word, at: 5 })) },
    })}`;
  await open(page, site, '#/games/spellbound/bot');
  await page.locator('.game-start').click();
  const raced = await boardOnScreen(page);
  await setClock(page, 150);
  await expect(page.getByRole('timer')).toHaveText('0:30');
  const scores = await racers.allTextContents();
  expect(scores[1]).not.toBe('0');
  await setClock(page, 0);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('0:30');
  await expect(racers).toHaveText(scores);
  await button(page, 'Stop now').click();
  await expect(page.getByRole('dialog')).toContainText(/Pebble keeps scoring.*you may lose/);
  await agree(page, 'Stop now');
  await go(page, linkFrom('Bo', raced, raced.answers.slice(0, 1)));
  await expect(page.getByRole('heading', { name: 'Race Bo' })).toBeVisible();

  await setClock(page, 1000);
  await go(page, '#/games/spellbound/friend');
  await page.locator('.game-start').click();
  const board = await boardOnScreen(page);
  const pangrams = board.answers.filter(isPangram);
  await type(page, pangrams[0]);
  await go(page, '#/games');
  await setClock(page, 2000);
  await go(page, '#/games/spellbound/friend');
  await button(page, 'Copy').click();
  expect(await clipboard(page)).toContain('#/games/spellbound/friend/');

  await go(page, linkFrom('Ada', board, pangrams));
  await expect(headline(page)).toHaveText('Ada wins');
  await page.getByRole('link', { name: 'New race' }).click();
  await expect(page.locator('.spell-lobby')).toBeVisible();
  await page.reload();
  await expect(page.locator('.spell-lobby')).toBeVisible();
  await button(page, 'Your record').click();
  await expect(page.getByRole('dialog').locator('li', { hasText: 'Ada wins' })).toContainText(
    `${totalScore(pangrams.slice(0, 1))}–${totalScore(pangrams)}`,
  );
  const { rounds } = JSON.parse(await backUp(page));
  expect(rounds.filter(({ mode }) => mode === 'challenge')).toMatchObject([{ status: 'lost' }]);
});

test('two devices pool their words and tries, and keep their own settings', async ({
  page,
  site,
  newProfile,
}) => {
  const other = await newProfile({ ...CLIPBOARD, timezoneId: 'Europe/London' });
  const found = [];
  for (const [n, device] of [page, other].entries()) {
    await device.goto(`${site.url}#/games/spellbound`);
    found.push((await boardOnScreen(device)).answers.filter(isPangram)[n]);
    await type(device, found[n]);
    await go(device, '#/settings');
    await device.getByLabel('Hard mode').check();
    if (device === page) await device.getByLabel('Hard mode').uncheck();
    await go(device, '#/');
    await guess(device, ...(device === page ? ['tiles', 'doves'] : ['xylyl']));
  }
  await expect(other.locator('.play')).toContainText('Hard mode');
  await expect(page.locator('.play')).not.toContainText('Hard mode');

  await go(other, '#/history');
  await button(other, 'Get a link').click();
  await button(other, 'Copy').click();
  await page.goto(await clipboard(other));
  await expect(page.getByText('guesses are combined')).toBeVisible();
  await add(page);
  await go(page, '#/settings');
  await expect(page.getByLabel('Hard mode')).not.toBeChecked();
  await go(page, '#/games/spellbound');
  await expect(page.locator('.spell-score b')).toHaveText(String(totalScore(found)));

  await go(other, '#/');
  await preview(other, await backUp(page));
  await add(other);
  await go(other, '#/');
  await expect.poll(() => scoredRows(other)).toHaveLength(3);
  await expect(other.locator('.play')).not.toContainText('Hard mode');
  await guess(other, answerOn());
  await button(other, 'Copy').click();
  expect(await clipboard(other)).toMatch(/^Tessera 359 4\/6\n/);
});

test('a first win ends the samples, and Settings shows them again', async ({ page, site }) => {
  await page.goto(site.url);
  await guess(page, answerOn());
  await go(page, '#/stats');
  await expect(statFigures(page)).toHaveText(['1', '100%', '1', '1']);
  await expect(page.getByRole('link', { name: /circle/i }).first()).toBeVisible();
  await expect(page.getByText('Sample', { exact: true })).toHaveCount(0);
  await go(page, '#/settings');
  await button(page, 'Restore sample games').click();
  await go(page, '#/stats');
  await expect(page.locator('.leaderboard .tag')).toHaveCount(5);
});

test('a backup undoes an erasure whole, and giving up at once is a loss', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/stats`);
  await button(page, 'Remove sample games').click();
  await go(page, '#/practice');
  await button(page, 'Give up').click();
  await page.locator('[data-result=lost]').getByRole('button', { name: 'New word' }).click();
  await expect(button(page, 'Give up')).toBeVisible();
  await guess(page, 'xylyl');
  const backup = await backUp(page);
  await go(page, '#/settings');
  await button(page, 'Erase my data').click();
  await agree(page, 'Erase everything');
  await expect(message(page, 'erased')).toBeVisible();
  await preview(page, backup);
  await add(page);
  await expect(page.getByText('was erased')).toHaveCount(0);
  await go(page, '#/practice');
  await expect.poll(() => scoredRows(page)).toEqual(['xylyl']);
  await go(page, '#/stats');
  await expect(statFigures(page)).toHaveText(['0', '0%', '0', '0']);
  await page.getByRole('radio', { name: 'Practice' }).check();
  await expect(statFigures(page)).toHaveText(['1', '0%', '0', '0']);
});

test('every screen follows the day on waking', async ({ page, site }) => {
  let days = 0;
  async function sleepOn(route, before) {
    await go(page, route);
    await before();
    await setClock(page, ++days * DAY);
    await wake(page);
  }
  const seen = (text) => expect(page.locator('main')).toContainText(text);
  await open(page, site, '#/circle');
  await pasteChat(page, 'Sample Ada: Tessera 359 3/6');
  await addFound(page);
  await putRounds(page, dailyWins(3, '2026-12-24'));

  await sleepOn('#/stats', () => expect(statFigures(page).nth(2)).toHaveText('3'));
  await expect(statFigures(page).nth(2)).toHaveText('0');
  await sleepOn('#/circle/season', () => seen(/Day\s2\sof/));
  await seen(/Day\s3\sof/);
  await sleepOn('#/day/362', () => seen('has not come yet'));
  await expect(page.locator('[data-board]')).toBeVisible();
  await setClock(page, ++days * DAY);
  await wake(page);
  await seen('not in your streak');
  await sleepOn('#/games/spellbound', () => button(page, 'Hints').click());
  await expect(page.locator('.band')).toContainText('No. 30');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('games taken by link in Auckland keep their days', async ({ site, newProfile }) => {
  const [from, to] = await Promise.all(
    [CLIPBOARD, {}].map((options) => newProfile({ ...options, timezoneId: 'Pacific/Auckland' })),
  );
  await from.goto(`${site.url}#/help`);
  await putRounds(from, dailyWins(2, '2026-12-20'));
  await go(from, '#/history');
  await button(from, 'Get a link').click();
  await button(from, 'Copy').click();
  await to.goto(await clipboard(from));
  await add(to);
  await go(to, '#/stats');
  await to.locator('.skill-games summary').click();
  await expect(to.locator('.skill-games tbody tr')).toContainText([
    /20 Dec|Dec 20/,
    /19 Dec|Dec 19/,
  ]);
});
