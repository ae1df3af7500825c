import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { canonicalJson } from '../src/core/json.ts';
import { packText } from '../src/core/packed-text.ts';
import {
  fixture,
  game,
  playedDays,
  tenYears,
  untimed,
} from '../test/features/history/fixtures/histories.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test, TODAY } from './support/fixtures.ts';
import {
  answerOn,
  button,
  clipboard,
  go,
  guess,
  laterFeaturesReady,
  message,
  scoredRows,
} from './support/game.ts';
import { asLog, putRounds, storedRecords } from './support/storage.ts';

const BACKUP = fixture('backup-v1.json').toString();
const LINK = `#/history/take/${fixture('link-v1.txt').toString().trim()}`;
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1';
const year = playedDays(365, '2026-12-24');

const changed = (change) => JSON.stringify({ ...JSON.parse(BACKUP), ...change });
const inOrder = (rounds) => rounds.toSorted((a, b) => (a.mode + a.key < b.mode + b.key ? -1 : 1));

async function storedRounds(page) {
  const records = Object.entries(await storedRecords(page));
  return inOrder(records.filter(([key]) => key.startsWith('log/')).map(([, { data }]) => data));
}

async function openWith(page, site, rounds, route = '#/history') {
  await page.goto(`${site.url}#/help`);
  await putRounds(page, rounds);
  await go(page, route);
}

async function saved(page, name, within = page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(within, name).click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

async function choose(page, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Restore').click(),
  ]);
  await chooser.setFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function add(page) {
  await button(page, 'Add to this device').click();
  await expect(message(page, / added\./)).toBeVisible({ timeout: 60_000 });
}

async function copiedLink(page) {
  await button(page, 'Get a link').click();
  await button(page, 'Copy').click();
  return clipboard(page);
}

async function paste(page, text) {
  await page.getByLabel('Link or message').fill(text);
  // A click this quick, on the spot of the link that led here, is dropped as a double tap.
  await button(page, 'Open link').press('Enter');
}

const ways = {
  link: { take: copiedLink, give: (page, link) => page.goto(link), kept: untimed },
  file: {
    take: async (page) => (await saved(page, 'Save a backup')).text,
    give: choose,
    kept: (round) => round,
  },
};

for (const [way, { take, give, kept }] of Object.entries(ways)) {
  test(`a year moves by ${way} and merges with a second profile’s games`, async ({
    page,
    site,
    newProfile,
  }) => {
    await openWith(page, site, year);
    const carried = await take(page);

    const other = await newProfile();
    const at = (day, time) => Date.parse(`${day}T${time}Z`);
    const begun = game(year[0].key, year[0].puzzle.answer, ['tiles'], {
      startedAt: at(year[0].key, '22:00'),
    });
    const finished = game(year[1].key, year[1].puzzle.answer, ['tiles', year[1].puzzle.answer], {
      startedAt: at(year[1].key, '01:00'),
      finishedAt: at(year[1].key, '01:01'),
    });
    await openWith(other, site, [begun, finished], '#/day/359');
    await guess(other, answerOn());
    await go(other, '#/history');
    await expect.poll(() => storedRounds(other)).toHaveLength(3);
    const todays = (await storedRounds(other)).at(-1);

    await give(other, carried);
    await expect(other.locator('.additions li')).toHaveText([
      'Daily games 363',
      'Games brought up to date 1',
    ]);
    await expect(other.getByText('1 game was finished on both devices')).toBeVisible();
    expect(await storedRounds(other)).toHaveLength(3);
    await add(other);
    const merged = await storedRounds(other);
    expect(merged.slice(0, 2).map(untimed)).toEqual([year[0], finished].map(untimed));
    expect(merged.slice(2).map(kept)).toEqual([...year.slice(2), todays].map(kept));
    expect(other.url()).toBe(`${site.url}#/history`);

    await other.getByRole('link', { name: 'See your stats' }).click();
    await expect(other.locator('[data-stat=played]')).toHaveText('366');
    await go(other, '#/history');
    await give(other, carried);
    await expect(other.getByText('nothing new to add')).toBeVisible();
    expect(await storedRounds(other)).toEqual(merged);
  });
}

test('a year moves by QR codes, read from the screen', async ({ site, newProfile }) => {
  const page = await newProfile({ deviceScaleFactor: 3 });
  const other = await newProfile();
  await openWith(page, site, year);
  await button(page, 'Show a QR code').click();
  const count = Number((await page.getByText(/^Code 1 of/).textContent()).at(-1));
  for (let n = 0; n < count; n++) {
    const picture = sharp(await page.locator('.qr').screenshot());
    const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    await other.goto(jsQR(data, info.width, info.height).data);
    await add(other);
    await button(page, 'Next code').click();
  }
  expect((await storedRounds(other)).map(untimed)).toEqual(year.map(untimed));
});

test('a ten-year backup restores whole', async ({ page, site, newProfile }) => {
  const rounds = tenYears(TODAY);
  await openWith(page, site, rounds);
  await button(page, 'Show a QR code').click();
  await expect(page.getByText('too long for QR codes')).toBeVisible();
  const { name, text } = await saved(page, 'Save a backup', page.getByRole('dialog'));
  expect(name).toBe('tessera-backup-2026-12-25.json');
  await expect(page.getByText('Last saved on 25 December 2026')).toBeVisible();
  const other = await newProfile();
  await openWith(other, site, []);
  await choose(other, text);
  await add(other);
  expect(canonicalJson(await storedRounds(other))).toBe(canonicalJson(inOrder(rounds)));
});

test('the first release’s backup restores every part offline, and no sample joins it @cached', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/stats`);
  await expect(page.locator('[data-stat=played]')).toHaveText(/[1-9]/);
  await go(page, '#/history');
  await expectAccessible(page);
  await laterFeaturesReady(page);
  await site.stop();
  await page.reload();
  await choose(page, Buffer.from(`\ufeff${BACKUP.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.getByRole('dialog')).toContainText('Player name Sample Zoë');
  await expectAccessible(page);
  await add(page);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.reload();

  const [before, after] = [BACKUP, (await saved(page, 'Save a backup')).text].map((text) =>
    JSON.parse(text),
  );
  expect({ ...after, rounds: inOrder(after.rounds) }).toEqual({
    ...before,
    version: 2,
    rounds: inOrder(before.rounds.map(asLog)),
    carried: [],
    ledger: [],
    packs: [],
    packResults: [],
  });
  const csv = await saved(page, 'Export as CSV');
  expect(csv.name).toBe('tessera-games-2026-12-25.csv');
  expect(csv.text).toContain('2026-03-01,word,daily,60,won,3,,,maple,crane ample maple,,hard\r\n');
  expect(csv.text).toContain('2026-12-25,scramble,daily,25,won,,17,50,');
  await go(page, '#/day/68');
  await expect.poll(() => scoredRows(page)).toEqual(['crane']);
});

test('a bad file or link is refused with its cause, and changes nothing', async ({
  page,
  site,
}) => {
  await openWith(page, site, year.slice(-3));
  await expect(button(page, 'Restore')).toBeVisible();
  const before = await storedRecords(page);
  const [good] = JSON.parse(BACKUP).rounds;
  for (const [content, cause] of [
    [BACKUP.slice(0, -40), 'cut off'],
    ['{"gamesPlayed":3}', 'not a Tessera backup'],
    [changed({ version: 3 }), 'newer version'],
    [changed({ site: 'sprout', name: '<b>Sprout</b>' }), 'another game, “<b>Sprout</b>”'],
    [
      changed({ rounds: [good, { ...good, game: 'spellbound' }] }),
      'Game 2 in this history is damaged',
    ],
    [BACKUP.padEnd(21 * 1024 * 1024), 'over 20 MB'],
  ]) {
    await choose(page, content);
    await expect(message(page, cause)).toContainText('Nothing was changed.');
  }
  for (const [route, cause] of [
    [LINK.slice(0, -30), 'cut off'],
    [`#/history/take/${packText(' '.repeat(30_000_000))}`, 'far more'],
    [`#/history/take/${packText('{}')}`, 'does not hold a Tessera history'],
    [`#/history/take/${packText(changed({ version: 3 }))}`, 'newer version'],
  ]) {
    await go(page, route);
    await expect(message(page, cause)).toContainText('Nothing was changed.');
  }
  await go(page, LINK);
  await button(page, 'Cancel').click();
  await expect(button(page, 'Play')).toBeVisible();
  expect(await storedRecords(page)).toEqual(before);
});

test('a coming day is left out, and a game won on its day outranks a late one', async ({
  page,
  site,
}) => {
  const inTime = game('2026-12-24', 'maple', ['crane', 'maple']);
  await openWith(page, site, [game('2026-12-24', 'maple', ['maple'], { tags: ['late'] })]);
  await choose(page, changed({ rounds: [inTime, game('2026-12-26', 'maple', ['maple'])] }));
  await expect(page.getByText('1 game is left out because its day has not come')).toBeVisible();
  await add(page);
  expect((await storedRounds(page)).map(untimed)).toEqual([untimed(inTime)]);
});

test('storage that fills up halfway takes nothing, and a second try works', async ({
  page,
  site,
}) => {
  await page.goto(site.url + LINK);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith('circle/')) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await button(page, 'Add to this device').click();
  await expect(message(page, 'full or blocked')).toBeVisible();
  expect(await storedRounds(page)).toEqual([]);
  await page.evaluate(() => window.makeRoom());
  await add(page);
  expect(await storedRounds(page)).toHaveLength(6);
});

test('a backup made while storage is away says that it may lack games', async ({ page, site }) => {
  await openWith(page, site, year.slice(-3));
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Closed', 'InvalidStateError');
    };
  });
  await saved(page, 'Save a backup');
  await expect(message(page, 'may lack games')).toBeVisible();
  await expect(page.getByText('haven’t saved one')).toBeVisible();
});

test('on an iPhone, the install steps carry history and links into the app', async ({
  site,
  newProfile,
}) => {
  const safari = await newProfile({ userAgent: IPHONE });
  await openWith(safari, site, year.slice(-5), '#/settings');
  await safari.getByRole('link', { name: 'Get my history link' }).click();
  const link = await copiedLink(safari);

  const app = await newProfile({ userAgent: IPHONE });
  await app.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes('standalone') ? 'all' : query);
  });
  await app.goto(`${site.url}#/settings`);
  await app.getByRole('link', { name: 'Paste a link' }).click();
  await paste(app, 'See you at eight');
  await expect(message(app, 'no link in that text')).toBeVisible();
  await paste(app, `${site.origin}/other/#/p/tyclvo`);
  await expect(message(app, 'another site')).toBeVisible();
  await paste(app, `My games: ${link}.`);
  await add(app);
  expect(await storedRounds(app)).toHaveLength(5);
  await go(app, '#/history/paste');
  await paste(app, `Try this one (${site.url}#/p/tyclvo.TWFyYQ)!`);
  await expect(app.getByText('From Mara')).toBeVisible();
});

test('a backup dropped on the page is previewed', async ({ page, site }) => {
  await page.goto(`${site.url}#/history/keep`);
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'backup.json'));
    return dragged;
  }, BACKUP);
  await button(page, 'Restore').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('dialog')).toContainText('Daily games 3');
});
