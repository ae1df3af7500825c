import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_SERVER } from '../../scripts/server/process.ts';
import { expectAccessible } from '../support/access.ts';
import { TODAY } from '../support/fixtures.ts';
import {
  answerOn,
  clipboard,
  go,
  guess,
  message,
  scoredRows,
  type,
  wake,
} from '../support/game.ts';
import { expect, signInAs, test } from '../support/server.ts';

test.use({ serviceWorkers: 'allow' });

const SITE = join(BUILT_SERVER, 'site');
const MISSES = ['crane', 'moist', 'dough', 'badge', 'fjord'];

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
const rows = (page) => page.locator('tbody tr');
const boardIsUp = (page) => expect(page.locator('[data-board]')).toBeVisible();
const setRankedWord = (world, day, word) =>
  world.db.sql`insert into ranked_word values (${day}::text::date, ${word})`;

/**
 * Gives everything that a page has received and kept, as text. The site's own files hold every
 * word, so one is left out, but only if it is byte for byte what was built before the word was chosen.
 */
async function record(page) {
  const received = [];
  await page.context().route('**', async (route) => {
    const response = await route.fetch();
    const body = await response.body();
    const file = join(SITE, new URL(response.url()).pathname.replace(/\/$/, '/index.html'));
    const isBuilt = existsSync(file) && readFileSync(file).equals(body);
    received.push(response.url(), JSON.stringify(response.headersArray()), isBuilt ? '' : body);
    await route.fulfill({ response });
  });
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(String(payload))),
  );
  return async () => {
    const kept = JSON.stringify(await page.context().storageState({ indexedDB: true }));
    return [...received, kept, await page.content()].join('\n').toLowerCase();
  };
}

/** Plays to the last try, with a slip, a reload and an export on the way. */
async function expectKeptUntilTheEnd(page, everything, word) {
  await boardIsUp(page);
  await type(page, 'zzzzz');
  await expect(message(page, 'Not in the word list')).toBeVisible();
  for (let n = 0; n < 5; n += 1) await page.keyboard.press('Backspace');
  await guess(page, ...MISSES.slice(0, 2));
  await page.reload();
  await boardIsUp(page);
  await expect.poll(() => scoredRows(page)).toEqual(MISSES.slice(0, 2));
  await guess(page, ...MISSES.slice(2));
  await page.evaluate(() =>
    Promise.all(
      ['account/export', 'ranked/standings', 'secrets', 'health'].map(async (path) =>
        (await fetch(`api/${path}`)).text(),
      ),
    ),
  );
  const before = await everything();
  expect(['"records"', '"word":"fjord"', word].map((text) => before.includes(text))).toEqual([
    true,
    true,
    false,
  ]);
  await guess(page, 'lymph');
  await expect(page.locator('[data-result=lost] .answer')).toHaveText(word);
  expect(await everything()).toContain(`"answer":"${word}"`);
}

test.describe('nothing that a client receives holds the answer before the end', () => {
  test.use({ serviceWorkers: 'block' });
  test.afterEach(({ context }) => context.unrouteAll({ behavior: 'ignoreErrors' }));

  test('in ranked', async ({ page, world }) => {
    await setRankedWord(world, TODAY, 'quilt');
    const winner = await world.player('Bea');
    await winner.ok('POST', '/ranked/guess', { guess: 'quilt', earlier: [] });
    const everything = await record(page);
    await signInAs(page, world, await world.player('Ada'));
    await go(page, '#/ranked');
    await expectKeptUntilTheEnd(page, everything, 'quilt');
    await expect(page.locator('.result')).toContainText('Place 2 of 2');
  });

  test('in a secret puzzle, whose maker sees who played and removes it', async ({
    page,
    world,
    newProfile,
  }) => {
    const maker = await newProfile({ viewport: { width: 360, height: 640 } });
    await maker.goto(`${world.home}#/create`);
    await maker.getByLabel('Word (3 to 10 letters)').fill('quilt');
    await maker.getByLabel('Your name (optional)').fill('Ada');
    await maker.getByLabel('Hint (optional)').fill('A quilt is warm');
    await maker.getByLabel('Keep the word secret').check();
    await expectAccessible(maker);
    await press(maker, 'Create link');
    const link = await maker.locator('[data-link]').inputValue();
    expect(link).toMatch(/#\/s\/\w{8}$/);

    const everything = await record(page);
    await page.goto(`${link}.`);
    await page.getByLabel('Your name').fill('<b>Bea</b>');
    await expectAccessible(page);
    await press(page, 'Play');
    await expect(page.getByText('Hint: A _____ is warm')).toBeVisible();
    await expectKeptUntilTheEnd(page, everything, 'quilt');

    await wake(maker);
    await expect(maker.locator('.rows li')).toHaveText(['<b>Bea</b>Missed']);
    await expectAccessible(maker);
    await go(maker, '#/create');
    await follow(maker, 'QUILT');
    await press(maker, 'Remove');
    await press(maker.getByRole('dialog'), 'Remove');
    await expect(maker).toHaveURL(/#\/create$/);
    await page.reload();
    await expect(message(page, 'has been removed')).toBeVisible();
    await go(page, '#/stats');
    await page.getByLabel('Friends').check();
    await expect(page.locator('[data-stat=played]')).toHaveText('1');
  });
});

test('a player joins the daily board from Stats, and leaves it', async ({ page, world }) => {
  await page.goto(world.home);
  await press(page, 'Play');
  await guess(page, 'crane', answerOn(TODAY, SITE));
  await go(page, '#/stats');
  await expect(page.getByText('Nobody is on the board yet')).toBeVisible();
  await expect(page.getByText('On trust')).toBeVisible();
  await press(page, 'Join the board');
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Join');
  await expect(rows(page.locator('.leaderboard'))).toHaveText(['1Ada You12.0']);
  await expectAccessible(page);
  await press(page, 'Leave the board');
  await expect(page.getByText('Nobody is on the board yet')).toBeVisible();

  await follow(page, 'Play ranked');
  await expect(page.getByText('needs an account with a passkey')).toBeVisible();
  await expectAccessible(page);
  await follow(page, 'Set up your account');
  await expect(page).toHaveURL(/#\/account$/);
});

test('ranked survives a lost answer, a second device and midnight', async ({ page, world }) => {
  await setRankedWord(world, TODAY, 'quilt');
  await setRankedWord(world, '2026-12-26', 'vixen');
  const other = await world.player();
  await signInAs(page, world, other);
  await go(page, '#/ranked');
  await boardIsUp(page);
  await expectAccessible(page);

  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.context().route('**/ranked/guess', loseAnswer, { times: 1 });
  await type(page, 'crane');
  await expect(message(page, 'can’t be reached')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect.poll(() => scoredRows(page)).toEqual(['crane']);

  await other.ok('POST', '/ranked/guess', { guess: 'moist', earlier: ['crane'] });
  await type(page, 'dough');
  await expect.poll(() => scoredRows(page)).toEqual(['crane', 'moist']);
  await page.keyboard.press('Enter');
  await expect.poll(() => scoredRows(page)).toEqual(['crane', 'moist', 'dough']);

  world.setTime('2026-12-26T00:00:01Z');
  await type(page, 'quilt');
  await expect(page.getByText('26 December 2026')).toBeVisible();
  await expect.poll(() => scoredRows(page)).toEqual([]);
  await boardIsUp(page);
  await guess(page, 'crane', 'vixen');
  await expect(page.locator('[data-result=won]')).toContainText('Place 1 of 1');
  await expectAccessible(page);
  await press(page, 'Copy');
  expect(await clipboard(page)).toMatch(
    /^Tessera ranked, 26 Dec: 2\/6 · 0:\d\d\n\n\P{L}+http\S+$/u,
  );

  await follow(page, 'Standings');
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Add your name');
  await expect(rows(page)).toHaveText([/^1Ada You20:\d\d$/]);
  await expectAccessible(page);
});

test('a pack collects two players’ results from one tablet, offline too', async ({
  page,
  world,
  newProfile,
}) => {
  await page.goto(`${world.home}#/create/pack`);
  await page.getByLabel('Words').fill('oak\nmaple');
  await press(page, 'Create link');
  await page.getByLabel('Collect results').click();
  await expect(page.getByText('Results will appear here')).toBeVisible();
  const link = await page.locator('[data-link]').inputValue();

  const tablet = await newProfile({ serviceWorkers: 'block' });
  async function playFirstWord(name, ...words) {
    await tablet.getByLabel('Your name').fill(name);
    await press(tablet, 'Continue');
    await expect(tablet.getByText(`${name} · 0 of 2`)).toBeVisible();
    await tablet.locator('[data-pack-word]').first().click();
    await boardIsUp(tablet);
    await guess(tablet, ...words);
    await tablet.locator('.result').getByRole('link', { name: 'All words' }).click();
  }
  await tablet.goto(link);
  await playFirstWord('Bea', 'oak');
  await expect(message(tablet, 'have been sent')).toBeVisible();
  await tablet.route('**/api/**', (route) => route.abort());
  await press(tablet, 'Next player');
  await playFirstWord('Cy', 'elm', 'oak');
  await expect(message(tablet, 'when there is a connection')).toBeVisible();
  await wake(page);
  await expect(rows(page)).toHaveText(['Bea11']);

  // The next visit sends it, whichever screen that opens on.
  await tablet.goto('about:blank');
  await tablet.unrouteAll();
  await Promise.all([tablet.waitForResponse('**/inboxes/*'), tablet.goto(world.home)]);
  await wake(page);
  await expect(rows(page)).toHaveText(['Bea11', 'Cy12']);
  await expectAccessible(page);
  const [csv] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as CSV')]);
  expect(readFileSync(await csv.path(), 'utf8')).toMatch(/Bea,1,1,\r?\nCy,1,2,/);

  await page.getByLabel('Collect results').click();
  await press(page, 'Stop collecting');
  await expect(page.locator('[data-link]')).not.toHaveValue(link);
  await expect(rows(page)).toHaveCount(2);
  await tablet.goto(link);
  await expect(message(tablet, 'no longer collecting')).toBeVisible();
  await expect(tablet.getByRole('button', { name: 'Send result' })).toBeVisible();
});
