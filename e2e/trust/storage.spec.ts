import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '../../src/core/calendar.ts';
import { expect, ROOT, test, TODAY } from '../support/fixtures.ts';
import { answerOn, go, guess, message, MISSES, type } from '../support/game.ts';
import { dailyWins, putRecords, putRounds, storedRecords } from '../support/storage.ts';
import { expectResult, expectRows, expectStats, visit, visitStorageOnly } from './support.ts';

test.use({ serviceWorkers: 'allow' });

const TODAYS_KEY = `log/word/daily/${TODAY}`;
const YESTERDAY = addDays(TODAY, -1);

// Unlike a poll, this tries again when a deletion that is still under way cuts a reading off.
const expectInDatabase = (page, moves, key = TODAYS_KEY) =>
  expect(async () => {
    const round = (await storedRecords(page))[key]?.data;
    expect(round?.turns.map(({ move }) => move.guess)).toEqual(moves);
  }).toPass({ timeout: 15_000 });

/** Each makes IndexedDB misbehave in one page load, unless that load's address has a query. */
const databaseFaults = {
  'never opens': () => {
    if (!location.search) IDBFactory.prototype.open = () => new EventTarget();
  },
  'refuses to open': () => {
    if (location.search) return;
    IDBFactory.prototype.open = () => {
      throw new DOMException('Internal error opening backing store', 'UnknownError');
    };
  },
  'is missing': () => {
    if (!location.search) Object.defineProperty(window, 'indexedDB', { value: undefined });
  },
  'is full': () => {
    if (location.search) return;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  'aborts every write': () => {
    if (location.search) return;
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  },
  'opens but answers nothing': () => {
    if (location.search) return;
    IDBDatabase.prototype.transaction = function () {
      const request = () => ({});
      const transaction = { db: this };
      const store = { transaction, get: request, getAll: request, getAllKeys: request };
      return Object.assign(transaction, { objectStore: () => store });
    };
  },
};

function fillLocalStorage() {
  for (let size = 1 << 22, n = 0; size >= 1;) {
    try {
      localStorage.setItem(`f${n}`, 'x'.repeat(size));
      n++;
    } catch {
      size >>= 1;
    }
  }
}

for (const [fault, misbehave] of Object.entries(databaseFaults)) {
  test(`when IndexedDB ${fault}, play goes on and it catches up later`, async ({ page, site }) => {
    await visitStorageOnly(page, site);
    await putRounds(page, dailyWins(3, YESTERDAY));
    await page.addInitScript(misbehave);
    await visit(page, site);
    await guess(page, 'tiles');
    await type(page, 'doves');
    await page.reload();
    await expectRows(page, ['tiles', 'doves']);
    await guess(page, answerOn());
    await expectResult(page, 'won');
    await expect(message(page, 'cannot save')).toBeHidden();

    await visit(page, site, '?recovered');
    await expectInDatabase(page, ['tiles', 'doves', answerOn()]);
    await expectStats(page, { played: 4, streak: 4 });
  });
}

test('while IndexedDB never opens, Stats opens and the player is told', async ({ page, site }) => {
  await page.addInitScript(databaseFaults['never opens']);
  await visit(page, site);
  await guess(page, answerOn());
  await expectStats(page, { played: 1 });
  await expect(message(page, 'cannot be read just now')).toBeVisible();
});

test('when only the first request to open hangs, history still arrives', async ({ page, site }) => {
  await visitStorageOnly(page, site);
  await putRounds(page, dailyWins(3, YESTERDAY));
  await page.addInitScript(() => {
    indexedDB.open = () => (delete indexedDB.open, new EventTarget());
  });
  await visit(page, site);
  await guess(page, 'tiles');
  await expect(message(page, 'cannot be read just now')).toBeVisible();
  await guess(page, answerOn());
  await expectStats(page, { played: 4, streak: 4 });
});

test('a connection that closes under the page, unannounced, is reopened', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      (window.connections ??= new Set()).add(this);
      return transaction.apply(this, args);
    };
  });
  await visit(page, site);
  const words = ['tiles', 'doves', answerOn()];
  for (const [row, word] of words.entries()) {
    await guess(page, word);
    await expectInDatabase(page, words.slice(0, row + 1));
    await page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  }
  await expectStats(page, { played: 1, streak: 1 });
  await expect(page.locator('.notices .note')).toHaveCount(0);
});

test('a database that the browser deletes under the page is made anew', async ({ page, site }) => {
  await visit(page, site);
  await guess(page, 'tiles');
  await expectInDatabase(page, ['tiles']);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', {
    origin: site.origin,
    storageTypes: 'indexeddb',
  });
  await guess(page, answerOn());
  await expectInDatabase(page, ['tiles', answerOn()]);
  await expectStats(page, { played: 1, streak: 1 });
});

test('with localStorage full, the database keeps every game', async ({ page, site }) => {
  await visitStorageOnly(page, site);
  await page.evaluate(fillLocalStorage);
  await visit(page, site);
  await guess(page, 'tiles');
  await go(page, '#/practice');
  await guess(page, 'crows');
  await expect
    .poll(async () => Object.keys(await storedRecords(page)))
    .toContainEqual(expect.stringContaining('log/word/practice/'));
  await page.reload();
  await expectRows(page, ['crows']);
  await go(page, '#/');
  await expectRows(page, ['tiles']);
  await guess(page, answerOn());
  await expectStats(page, { played: 1, streak: 1 });
  await expect(message(page, 'cannot save')).toBeHidden();
});

const noStorage = {
  async blocked(page) {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
        Object.defineProperty(window, name, { get: refuse });
      }
      Object.defineProperty(navigator, 'serviceWorker', { get: refuse });
      window.BroadcastChannel = function () {
        refuse();
      };
    });
  },
  async full(page, site) {
    await visitStorageOnly(page, site);
    await page.evaluate(fillLocalStorage);
    await page.addInitScript(databaseFaults['is full']);
  },
};

for (const [fault, prepare] of Object.entries(noStorage)) {
  test(`with all storage ${fault}, the visit plays and says so once`, async ({ page, site }) => {
    await prepare(page, site);
    await visit(page, site);
    await guess(page, 'tiles');
    await expect(page.locator('.notices .note')).toHaveText([/cannot save/]);
    await page.locator('.notices').getByRole('button', { name: 'Dismiss' }).click();
    await go(page, '#/settings');
    await go(page, '#/');
    await expectRows(page, ['tiles']);
    await guess(page, answerOn());
    await expectResult(page, 'won');
    await expectStats(page, { played: 1, streak: 1 });
    await expect(page.locator('.notices .note')).toHaveCount(0);
  });
}

const unreadable = {
  corrupt: {
    told: 'damaged',
    raw: { v: 1, rev: 1, data: ['not', 'what', 'was', 'saved'] },
  },
  newer: { told: 'newer version', raw: { v: 2, rev: 1, game: ['of', 'another', 'shape'] } },
};

for (const [kind, { told, raw }] of Object.entries(unreadable)) {
  test(`a ${kind} record is set aside, the rest loads and the player is told`, async ({
    page,
    site,
  }) => {
    const keys = [TODAYS_KEY, 'log/word/daily/2026-01-05', 'setting/theme', 'value/player'];
    const bad = Object.fromEntries(keys.map((key) => [key, raw]));
    const note = kind === 'corrupt' ? '{"v":1,"re' : JSON.stringify(raw);
    await visitStorageOnly(page, site);
    await putRounds(page, dailyWins(3, YESTERDAY));
    await putRecords(page, bad);
    await page.evaluate((item) => localStorage.setItem(...item), [`tessera:${TODAYS_KEY}`, note]);
    await visit(page, site);
    await expect(message(page, told)).toBeVisible();
    await guess(page, 'tiles');
    await page.reload();
    await expectRows(page, ['tiles']);
    await guess(page, answerOn());
    await expectStats(page, { played: 4, streak: 4 });
    await go(page, '#/settings');
    await page.getByLabel('Hard mode').check();
    await page.reload();
    await expect(page.getByLabel('Hard mode')).toBeChecked();
    expect(await storedRecords(page)).toMatchObject(bad);
    expect(await page.evaluate((key) => localStorage[key], `tessera:${TODAYS_KEY}`)).toBe(note);

    await go(page, '#/');
    await expectStats(page, { played: 4 });
    await page.getByRole('button', { name: 'Don’t show again' }).click();
    // A further record is still reported, and these no longer are.
    const other = unreadable[kind === 'corrupt' ? 'newer' : 'corrupt'];
    await putRecords(page, { 'log/word/daily/2026-02-01': other.raw });
    await page.reload();
    await expectStats(page, { played: 4 });
    await expect(page.locator('.notices .note').filter({ hasText: 'set aside' })).toHaveText([
      new RegExp(other.told),
    ]);
  });
}

test.describe('state found in localStorage', () => {
  const KEY = 'tessera.word-guess.v1';
  const text = readFileSync(join(ROOT, 'test/games/word/fixtures/word-guess-v1.json'), 'utf8');
  const looseText = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

  async function arriveWith(page, site, state) {
    await visitStorageOnly(page, site);
    await page.evaluate((item) => localStorage.setItem(...item), [KEY, state]);
    await visit(page, site);
  }

  test('is taken in whole, and its games under way go on', async ({ page, site }) => {
    await arriveWith(page, site, text);
    await expectRows(page, ['tiles', 'doves']);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await guess(page, 'brick');
    await expect.poll(() => looseText(page)).toBeNull();
    await page.reload();
    await expectStats(page, { played: 4, streak: 3 });
    await go(page, '#/practice');
    await expectRows(page, [MISSES[2]]);
    await go(page, '#/p/tyclvo');
    await expectResult(page, 'won');
  });

  test('stays until the database has it, and is not counted twice', async ({ page, site }) => {
    await page.addInitScript(databaseFaults['refuses to open']);
    await arriveWith(page, site, text);
    await expectRows(page, ['tiles', 'doves']);
    await guess(page, 'brick');
    expect(await looseText(page)).toBe(text);
    await visit(page, site, '?recovered');
    await expect.poll(() => looseText(page)).toBeNull();
    await expectStats(page, { played: 4, streak: 3 });
  });

  test('is left alone when it is cut off, and the player is told', async ({ page, site }) => {
    await arriveWith(page, site, text.slice(0, 900));
    await expect(message(page, 'damaged')).toBeVisible();
    await guess(page, answerOn());
    await expectStats(page, { played: 1 });
    expect(await looseText(page)).toBe(text.slice(0, 900));
  });
});
