import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/access.ts';
import { DIST } from '../support/fixtures.ts';
import { answerOn, go, guess, message, MISSES, scoredRows, wake } from '../support/game.ts';
import { startProvider } from '../support/provider.ts';
import { expect, signInAs, synced, test } from '../support/server.ts';
import { dailyWins, putRounds, storedRecords } from '../support/storage.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const mark = (page, state) => expect(page.locator('html')).toHaveAttribute('data-sync', state);

async function history(page) {
  const records = Object.entries(await storedRecords(page));
  return Object.fromEntries(
    records.flatMap(([key, { data }]) => (key.startsWith('log/') ? [[key, data]] : [])),
  );
}

const days = async (page) => Object.keys(await history(page)).length;

async function withStreak(page, world, count = 12) {
  await page.goto(`${world.home}credits.txt`);
  await putRounds(page, dailyWins(count, '2026-12-24', answerOn));
  await page.goto(`${world.home}#/account`);
  await press(page, 'Turn on sync');
  await synced(page);
}

async function typeCode(page, code) {
  await page.getByLabel('Code', { exact: true }).fill(code);
  await press(page, 'Link');
}

async function link(first, second, world) {
  await press(first, 'Link another device');
  const code = await first.locator('[data-link-code]').textContent();
  await second.goto(`${world.home}#/account`);
  await typeCode(second, code);
  await synced(second);
  return code;
}

async function byEmail(page, world, email, code = () => world.mailbox.codeFor(email)) {
  await page.getByLabel('Email address').fill(email);
  await press(page, 'Email me');
  await expect(page.getByLabel('Number from the email')).toBeFocused();
  await page.keyboard.type(await code());
  await press(page, 'Confirm');
}

async function addAuthenticator(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('WebAuthn.enable');
  const { authenticatorId } = await browser.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return (method, values) => browser.send(`WebAuthn.${method}`, { authenticatorId, ...values });
}

async function expectStreak(page, count) {
  await go(page, '#/stats');
  await expect(page.locator('[data-stat=streak]')).toHaveText(`${count}`);
}

test.describe('on the embedded database', () => {
  test.use({ database: 'embedded' });

  test('a streak reaches a second device, and offline play on both ends in one history @cached', async ({
    page,
    newProfile,
    world,
  }) => {
    const desktop = await newProfile();
    await withStreak(page, world);
    const code = await link(page, desktop, world);
    await expect(message(page, 'The other device is linked')).toBeVisible();
    await expectStreak(desktop, 12);

    for (const device of [page, desktop]) {
      await go(device, '#/');
      await device.context().setOffline(true);
    }
    await guess(page, MISSES[0]);
    await guess(desktop, MISSES[1], answerOn());
    await mark(page, 'offline');
    for (const device of [desktop, page]) {
      await device.context().setOffline(false);
      await synced(device);
    }
    await expect(page.locator('[data-result=won]')).toBeVisible();
    await wake(desktop);
    await expect.poll(() => history(desktop)).toEqual(await history(page));
    expect((await history(desktop))['log/word/daily/2026-12-25'].turns).toHaveLength(3);
    await expectStreak(page, 13);

    const third = await newProfile();
    await third.goto(`${world.home}#/account`);
    for (const tried of [code, 'BBBB-BBBB']) {
      await typeCode(third, tried);
      await expect(message(third, 'wrong, used or expired')).toBeVisible();
    }
    await go(page, '#/account');
    await press(page, 'Link another device');
    const late = await page.locator('[data-link-code]').textContent();
    await expectAccessible(page);
    world.setTime(world.now() + 301_000);
    await typeCode(third, late);
    await expect(message(third, 'wrong, used or expired')).toBeVisible();
    await expectAccessible(third);
    expect(await days(third)).toBe(0);
  });
});

test('an emailed code recovers the account, unless it is wrong or expired', async ({
  page,
  newProfile,
  world,
}) => {
  const email = 'player@example.com';
  await withStreak(page, world);
  await byEmail(page, world, email);
  await expect(message(page, 'Your address is confirmed')).toBeVisible();
  const used = world.mailbox.codeFor(email);

  const third = await newProfile();
  await third.goto(`${world.home}#/account`);
  const expired = async () => {
    await world.db.sql`update verification set "expiresAt" = now()`;
    return world.mailbox.codeFor(email);
  };
  for (const code of [() => used, expired]) {
    await byEmail(third, world, email, code);
    await expect(message(third, 'wrong, used or expired')).toBeVisible();
    await press(third, 'Start again');
  }
  await byEmail(third, world, email);
  await synced(third);
  expect(await history(third)).toEqual(await history(page));
});

test('a passkey recovers the account, until it is removed', async ({ page, newProfile, world }) => {
  const keys = await addAuthenticator(page);
  await withStreak(page, world);
  await press(page, 'Add a passkey');
  await expect(message(page, 'The passkey was added')).toBeVisible();

  const third = await newProfile();
  const [credential] = (await keys('getCredentials')).credentials;
  await (
    await addAuthenticator(third)
  )('addCredential', { credential });
  await third.goto(`${world.home}#/account`);
  await press(third, 'Sign in with a passkey');
  await synced(third);
  expect(await history(third)).toEqual(await history(page));

  await press(third, 'Remove');
  await press(third.getByRole('dialog'), 'Remove');
  await expect(third.getByText('only your linked devices')).toBeVisible();
  await press(third, 'Sign out');
  await press(third, 'Sign out and clear device');
  await press(third, 'Sign in with a passkey');
  await expect(message(third, 'doesn’t belong to an account here')).toBeVisible();
  expect(await days(third)).toBe(0);
});

test('the next person never inherits kept games, and their owner gets them back @cached', async ({
  page,
  world,
}) => {
  await withStreak(page, world);
  await byEmail(page, world, 'first@example.com');
  await expect(message(page, 'Your address is confirmed')).toBeVisible();
  const [{ name, value }] = await page.context().cookies();
  await page.context().setOffline(true);
  await press(page, 'Sign out');
  await press(page, 'Sign out and keep games');
  await expect(page.locator('html')).not.toHaveAttribute('data-sync');
  await page.context().setOffline(false);
  const old = world.stranger();
  old.cookies.set(name, value);
  await expect.poll(async () => (await old.ok('GET', '/account')).account).toBeNull();
  expect(await days(page)).toBe(12);

  const next = await world.player();
  await page.reload();
  await byEmail(page, world, next.email);
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText([
    '',
    'Clear them and go on',
    'Cancel',
  ]);
  await press(page, 'Clear them and go on');
  await synced(page);
  expect([await days(page), (await next.sync()).changes]).toEqual([0, []]);

  await press(page, 'Sign out');
  await press(page, 'Sign out and clear device');
  await byEmail(page, world, 'first@example.com');
  await synced(page);
  expect(await days(page)).toBe(12);
});

test('erasing a device leaves the account, and deleting it signs out the rest', async ({
  page,
  newProfile,
  world,
}) => {
  const [second, third] = [await newProfile(), await newProfile()];
  await withStreak(page, world);
  await link(page, second, world);
  await go(page, '#/settings');
  await press(page, 'Erase my data');
  await press(page, 'Erase everything');
  await expect(message(page, 'Your data was erased')).toBeVisible();
  await link(second, third, world);
  expect([await days(page), await days(third)]).toEqual([0, 12]);

  const saving = third.waitForEvent('download');
  await press(third, 'Export everything');
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8')).records).toHaveLength(12);
  await press(third, 'Delete account');
  await press(third, 'Delete and keep games here');
  await expect(message(third, 'Your account was deleted')).toBeVisible();
  await wake(second);
  await expect(message(second, 'This device was signed out')).toBeVisible();
  expect([await days(second), await days(third), await world.db.sql`select * from record`]).toEqual(
    [12, 12, []],
  );

  await press(third, 'Turn on sync');
  await press(third, 'They are mine: add them');
  await synced(third);
  expect(await world.db.sql`select key from record`).toHaveLength(12);
});

test('two devices that each turned on sync can still be joined', async ({
  page,
  newProfile,
  world,
}) => {
  const account = await world.guest();
  await withStreak(page, world, 3);
  await signInAs(page, world, account);
  await expect(message(page, 'You are signed in')).toBeVisible();
  const second = await newProfile();
  await signInAs(second, world, account);
  expect(await days(second)).toBe(3);
});

test('play goes on while the database is down, and syncs once it is back @cached', async ({
  page,
  world,
}) => {
  test.skip(!world.postgres, 'PostgreSQL is not installed');
  const account = await world.guest();
  await signInAs(page, world, account);
  await world.postgres.crash();
  await go(page, '#/');
  await guess(page, MISSES[0], MISSES[1]);
  await mark(page, 'offline');
  await page.reload();
  await expect.poll(() => scoredRows(page)).toEqual(MISSES.slice(0, 2));
  await world.postgres.start();
  await wake(page);
  await synced(page);
  expect((await account.sync()).changes[0].data.turns).toHaveLength(2);
});

test.describe('with a provider', () => {
  test.use({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
    serverEnv: async ({}, use) => {
      const provider = await startProvider();
      await use(provider.env);
      provider.stop();
    },
  });

  test('a guest adds it, and signs in with it elsewhere', async ({ page, newProfile, world }) => {
    const byAddress = { ...world, home: world.url };
    await withStreak(page, byAddress);
    await press(page, 'Add School');
    await expect(page.getByText('You can sign in from anywhere')).toBeVisible();
    const second = await newProfile();
    await second.goto(`${world.url}#/account`);
    await press(second, 'Sign in with School');
    await synced(second);
    expect([await days(second), second.url()]).toEqual([12, `${world.url}#/account`]);
  });
});

test('a player who never signs in asks the server nothing', async ({ page, world }) => {
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  await page.goto(world.home);
  await guess(page, answerOn());
  await go(page, '#/settings');
  await expect(page.getByRole('link', { name: 'Account and sync' })).toBeVisible();
  expect(asked).toEqual([]);
});

test('a static build has nothing of the server', () => {
  const files = [
    'index.html',
    'sw.js',
    ...readdirSync(join(DIST, 'assets')).map((name) => `assets/${name}`),
  ];
  const online = /[`'"]\/?api(\$\{|\/)|WebSocket|Turn on sync|data-sync|pushManager/;
  expect(files.filter((name) => online.test(readFileSync(join(DIST, name), 'utf8')))).toEqual([]);
});
