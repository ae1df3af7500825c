import { createECDH, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { BUILT_SERVER } from '../../scripts/server/process.ts';
import { expectAccessible } from '../support/access.ts';
import { addFound, button, expectTable, openAdd, openTab, pasteChat } from '../support/circle.ts';
import { TODAY } from '../support/fixtures.ts';
import { answerOn, go, guess, message, MISSES, offlineReady, wake } from '../support/game.ts';
import { expect, signInAs, synced, test } from '../support/server.ts';

const CHAT = 'Ada: Tessera 358 3/6\nBo: Tessera 358 4/6\nCy: Tessera 358 X/6';
const HISTORY = [
  ['Ada', 19],
  ['Bo', 15],
  ['Cy', 2],
];
const ED = '<b>Ed</b>';
const PHONE = { viewport: { width: 360, height: 640 }, timezoneId: 'Europe/London' };
/** Only named in a subscription: no job runs in the reminder's hours here. */
const PUSH_ORIGIN = 'http://127.0.0.1:5450';

test.use({
  startTime: `${TODAY}T07:00:00Z`,
  serverEnv: { PUSH_ORIGINS: PUSH_ORIGIN },
  // The headless shell shows no notifications.
  launchOptions: { ...chromiumOptions(), channel: 'chromium' },
});

const sheet = (page) => page.getByRole('dialog').last();
const phase = (page) => page.locator('.live-phases [aria-current]');

async function goLive(page, world) {
  await page.goto(`${world.home}#/circle`);
  await pasteChat(page, CHAT);
  await addFound(page);
  await openTab(page, 'Manage');
  await button(page, 'Go live').click();
  await page.getByLabel('Which one is you?').selectOption('Ada');
  await button(sheet(page), 'Go live').click();
  return page.getByLabel('Invite link').inputValue();
}

async function joinAs(page, name) {
  const isKnown = HISTORY.some(([known]) => known === name);
  if (isKnown) await page.getByLabel('Which one is you?').selectOption(name);
  else await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expectTable(page, HISTORY);
}

async function playWord(page, guesses) {
  await page.getByRole('link', { name: 'Play Tessera' }).click();
  await expect(page.locator('[data-board]')).toBeAttached();
  await guess(page, ...MISSES.slice(0, guesses - 1), answerOn(TODAY, join(BUILT_SERVER, 'site')));
  await go(page, '#/circle');
  await expect(page.locator('.live-turnout')).toBeVisible();
  await synced(page);
}

test('five players go live, join, play and see one table through the day @cached', async ({
  page: ada,
  world,
  newProfile,
}) => {
  test.slow();
  const invite = await goLive(ada, world);
  await button(ada, 'Set a password').click();
  await ada.getByLabel('Password', { exact: true }).fill('open sesame');
  await button(ada, 'Save').click();
  const [, code] = /code (\w{8})/.exec(await ada.getByText('type the code').textContent());
  await openTab(ada, 'Season');

  const [bo, cy, di, ed] = await Promise.all(
    [1, 2, 3, 4].map(() => newProfile({ ...PHONE, serviceWorkers: 'block' })),
  );
  for (const [page, name] of [
    [bo, 'Bo'],
    [cy, 'Cy'],
    [di, 'Di'],
  ]) {
    await page.goto(invite);
    await joinAs(page, name);
  }
  await ed.goto(`${world.home}#/circle`);
  await ed.getByRole('link', { name: 'Join with a password' }).click();
  await ed.getByLabel('Circle code').fill(code.toLowerCase());
  await ed.getByLabel('Password').fill('open barley');
  await button(ed, 'Continue').click();
  await expect(message(ed, 'don’t open a circle')).toBeVisible();
  await ed.getByLabel('Password').fill('open sesame');
  await button(ed, 'Continue').click();
  await joinAs(ed, ED);

  async function expectDay(pages, name, played, table) {
    for (const page of pages) {
      await wake(page);
      await expect(
        page.getByRole('heading', { name: `Played today: ${played} of 5` }),
      ).toBeVisible();
      await expect(phase(page)).toContainText(name);
      await expectTable(page, table);
    }
  }
  const all = [ada, bo, cy, di, ed];
  await expectDay(all, 'Quiet', 0, HISTORY);

  world.setTime(`${TODAY}T09:00Z`);
  for (const [page, guesses] of [
    [ada, 2],
    [bo, 1],
    [cy, 3],
    [di, 1],
  ])
    await playWord(page, guesses);
  await expectDay(all, 'Play', 4, HISTORY);

  world.setTime(`${TODAY}T16:00Z`);
  const table = [
    ['Ada', 41],
    ['Bo', 40],
    ['Di', 25],
    ['Cy', 21],
  ];
  await expectDay([ada, bo, cy, di], 'Results', 4, table);
  await expectDay([ed], 'Results', 4, HISTORY);
  await expect(ed.getByText('Play Tessera to see how the others did')).toBeVisible();

  await playWord(ed, 2);
  table.splice(3, 0, [ED, 22]);
  // An open page finds this out by itself.
  await ada.clock.runFor(15_000);
  await expectTable(ada, table);
  await expectDay(all, 'Results', 5, table);

  await openTab(ada, 'Manage');
  await button(ada, `Options: ${ED}`).click();
  await button(sheet(ada), 'Remove').click();
  await button(ada.getByRole('dialog', { name: `Remove ${ED}?` }), 'Remove').click();
  await expect(message(ada, `${ED} was removed`)).toBeVisible();
  await wake(ed);
  await expect(message(ed, 'You are no longer in')).toBeVisible();
  await expect(ed.getByLabel('Paste the chat')).toBeVisible();
  await ed.goto(invite);
  await expect(message(ed, 'This invite has been withdrawn')).toBeVisible();
});

test('a member pastes, sees the ranges, is reminded and reads offline, all accessibly @cached', async ({
  page: ada,
  world,
  newProfile,
}) => {
  test.slow();
  const invite = await goLive(ada, world);
  await expectAccessible(ada);
  const bo = await newProfile({ ...PHONE, permissions: ['notifications'] });
  // The browser's own push service is out of reach, so a subscription is handed to the page.
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await bo.addInitScript(
    (json) => {
      PushManager.prototype.getSubscription = async () => null;
      PushManager.prototype.subscribe = async () => ({ toJSON: () => json });
    },
    { endpoint: `${PUSH_ORIGIN}/push`, keys },
  );
  await signInAs(bo, world, await world.player('Bo'));
  await bo.goto(invite);
  await expect(button(bo, 'Join')).toBeVisible();
  await expectAccessible(bo);
  await joinAs(bo, 'Bo');

  await openAdd(bo);
  await pasteChat(bo, 'Bo: Wordle 2,014 2/6');
  await bo.context().setOffline(true);
  await button(bo, 'Add 1 result').click();
  await expect(message(bo, 'The server can’t be reached')).toBeVisible();
  await bo.context().setOffline(false);
  await addFound(bo);
  const table = [
    ['Bo', 37],
    ['Ada', 19],
    ['Cy', 2],
  ];
  await expectTable(bo, table);
  await expectAccessible(bo);

  await openTab(ada, 'Day');
  await button(ada, 'Day before').click();
  await button(ada, 'Tessera X/6').click();
  await button(sheet(ada), 'Remove').click();
  await expect(button(ada, 'Tessera X/6')).toBeHidden();
  await button(ada, 'Undo').click();
  await expect(button(ada, 'Tessera X/6')).toBeVisible();

  world.setTime(`${TODAY}T09:00Z`);
  // The answer is 327.
  for (const [page, [from, to]] of [
    [ada, [50, 100]],
    [bo, [200, 400]],
  ]) {
    await go(page, '#/games/margin');
    await page.getByRole('textbox', { name: 'From' }).fill(String(from));
    await page.getByRole('textbox', { name: 'To' }).fill(String(to));
    await button(page, 'Lock in').click();
    await expect(page.locator('.game-result')).toBeVisible();
    await go(page, '#/circle/day');
  }
  await expect(bo.locator('.live-ranges bdi')).toHaveText(['Ada', 'Bo']);
  await expectAccessible(bo);

  await openTab(bo, 'Manage');
  await offlineReady(bo);
  await bo.getByLabel('Remind me to play').check();
  await bo.getByLabel('Email me the bulletin').check();
  const kept = (name) => async () => (await world.db.sql.text(`select from ${name}`)).length;
  await expect.poll(kept('circle_reminder')).toBe(1);
  await expect.poll(kept('circle_bulletin')).toBe(1);
  await expect(button(bo, 'Save the rules')).toBeHidden();
  await expectAccessible(bo);

  const browser = await bo.context().newCDPSession(bo);
  const registered = new Promise((found) =>
    browser.on('ServiceWorker.workerRegistrationUpdated', found),
  );
  await browser.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  const data = JSON.stringify({ title: 'Club', body: 'Your turn' });
  await browser.send('ServiceWorker.deliverPushMessage', {
    origin: world.home,
    registrationId,
    data,
  });
  const shown = () =>
    bo.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => [
        title,
        body,
      ]),
    );
  await expect.poll(shown).toEqual([['Club', 'Your turn']]);

  await openTab(bo, 'Season');
  await bo.context().setOffline(true);
  await bo.reload();
  await expect(message(bo, 'as you last saw it')).toBeVisible();
  await expect(bo.locator('.standings tbody tr')).toHaveCount(3);
});
