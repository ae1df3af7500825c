// What the released build stored, sent and left running, met by this one.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectTable } from '../support/circle.ts';
import { DIST, expect, SUB_PATH, test } from '../support/fixtures.ts';
import { COMMAND, removeScratchFolders, run, scratchFolder } from '../support/game-folders.ts';
import {
  answerOn,
  button,
  clipboard,
  go,
  guess,
  laterFeaturesReady,
  message,
  wake,
} from '../support/game.ts';
import {
  recorded,
  RELEASED,
  restoreReleasedDevice,
  unpackReleasedSite,
} from '../support/released.ts';
import { expectResult, expectRows, expectStats, visit, visitStorageOnly } from './support.ts';

test.use({ serviceWorkers: 'allow' });

const shown = recorded('shown.json');
const links = recorded('links.json');
const RECORDED_ADDRESS = 'https://example.org/tessera/';
const STORAGE_WARNING = /cannot save|cannot be read|set aside|could not be loaded/;

test.use({ startTime: shown.at });
test.afterAll(removeScratchFolders);

const routeOf = (link) => new URL(link).hash;
const circleTable = [0, 2, 4].map((n) => [shown.circle[n], Number(shown.circle[n + 1])]);

async function isCurrent(page) {
  const [scriptHash] = /sha256-[^']+/.exec(readFileSync(join(DIST, 'index.html'), 'utf8'));
  return (await page.content()).includes(scriptHash);
}

/** Leaves the recorded player on today's game in the released build, with this one published. */
async function publishOverRelease(page, site) {
  const released = (site.mounts[SUB_PATH] = unpackReleasedSite(scratchFolder()));
  await visitStorageOnly(page, site);
  await restoreReleasedDevice(page);
  await page.goto(`${site.url}#/archive`);
  await laterFeaturesReady(page, released);
  await go(page, '#/');
  await page.reload();
  await expectRows(page, ['tiles', 'doves']);
  expect(await isCurrent(page)).toBe(false);
  site.mounts[SUB_PATH] = DIST;
}

async function takeUpdate(page) {
  await expect(async () => {
    await wake(page);
    await expect(button(page, 'Update')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await isCurrent(page)).toBe(true);
}

async function expectSettings(page) {
  await go(page, '#/settings');
  await expect(page.getByLabel('Player name')).toHaveValue('Sample Zoë');
  for (const label of ['Hard mode', 'Swap Enter and Backspace', 'Dark'])
    await expect(page.getByLabel(label)).toBeChecked();
}

async function expectShare(page, site, route, key) {
  await go(page, route);
  await button(page, 'Copy').click();
  const share = shown.rounds[key].share.replace(RECORDED_ADDRESS, site.url);
  await expect.poll(() => clipboard(page), key).toBe(share);
}

/** All that a backup, a transfer link and the device itself have in common. */
async function expectHistory(page, site) {
  await expectSettings(page);
  await go(page, '#/stats');
  for (const [mode, { played, winRate, streak, best }] of Object.entries(shown.stats)) {
    await page.getByRole('radio', { name: mode }).check();
    await expect(page.locator('[data-stat]'), mode).toHaveText([played, winRate, streak, best]);
  }
  for (let date = 18; date <= 24; date++)
    await expectShare(page, site, `#/day/${334 + date}`, `round/word/daily/2026-12-${date}`);
  await expectShare(page, site, routeOf(links.friendReceived), 'round/word/custom/tyclvo');

  await go(page, '#/create');
  await expect(page.locator('.made li')).toHaveText([/lemon/i, /cumin/i]);
  await go(page, routeOf(links.challengeReceived));
  await expect(page.getByRole('heading', { name: 'You beat Sample Mara' })).toBeVisible();
  for (const [game, figures] of Object.entries(shown.records)) {
    await go(page, `#/games/${game}`);
    await button(page, 'Your record').click();
    // The release's streak left out the Scramble round that nobody saw end.
    for (const figure of game === 'scramble' ? figures.slice(0, 2) : figures)
      await expect(page.getByRole('dialog')).toContainText(figure);
    await page.keyboard.press('Escape');
  }
  await go(page, '#/circle');
  await expectTable(page, circleTable);
  await go(page, '#/');
  await expectRows(page, ['tiles', 'doves']);
  await expect(message(page, STORAGE_WARNING)).toHaveCount(0);
}

test('the released worker offers this build, which carries on offline', async ({ page, site }) => {
  await publishOverRelease(page, site);
  await guess(page, 'crows');
  await takeUpdate(page);
  await site.stop();
  await page.reload();
  await expectRows(page, ['tiles', 'doves', 'crows']);
  await expectSettings(page);
  await expectStats(page, { played: 7, streak: 4 });
  await guess(page, answerOn());
  await expectResult(page, 'won');
  await expectStats(page, { played: 8, streak: 5 });
  await go(page, '#/circle');
  await expect(page.locator('.standings')).toBeVisible();
  await expect(message(page, STORAGE_WARNING)).toHaveCount(0);
});

test('a tab of the released build plays on beside a new one', async ({
  page: old,
  context,
  site,
}) => {
  await publishOverRelease(old, site);
  const page = await context.newPage();
  await visit(page, site);
  await takeUpdate(page);
  await expectRows(page, ['tiles', 'doves']);

  await guess(old, 'crows');
  await wake(page);
  await expectRows(page, ['tiles', 'doves', 'crows']);
  await guess(old, answerOn());
  await expectResult(old, 'won');
  await wake(page);
  await expectResult(page, 'won');

  // The host no longer has these screens' chunks.
  await go(old, '#/archive');
  await expect(old.getByRole('table', { name: 'December 2026' })).toBeVisible();
  await go(old, '#/practice');
  await expectRows(old, ['banks', 'pumps']);
  await go(old, '#/create');
  await old.getByLabel(/^Word/).fill('maple');
  await button(old, 'Create link').click();
  await expect(old.locator('.made li')).toHaveCount(3);
  await expectStats(old, { played: 8, streak: 5 });
  expect(await isCurrent(old)).toBe(false);
  for (const tab of [old, page]) await expect(message(tab, STORAGE_WARNING)).toHaveCount(0);

  await old.close();
  await page.reload();
  await expectRows(page, ['tiles', 'doves', 'crows', answerOn()]);
  await expectStats(page, { played: 8, streak: 5 });
  await go(page, '#/create');
  await expect(page.locator('.made li')).toHaveCount(3);
  await expect(message(page, STORAGE_WARNING)).toHaveCount(0);
});

test('a device that the release filled opens whole', async ({ page, site }) => {
  await visitStorageOnly(page, site);
  await restoreReleasedDevice(page);
  await visit(page, site);
  await expectRows(page, ['tiles', 'doves']);
  await expectHistory(page, site);
  await go(page, '#/practice');
  await expectRows(page, ['banks', 'pumps']);
  await go(page, '#/games/margin');
  await expect(page.getByRole('textbox', { name: 'From' })).toHaveValue('0.2k');
  await go(page, '#/games/spellbound');
  const { score } = shown.rounds['round/spellbound/daily/2026-12-25'];
  await expect(page.locator('.spell-score b')).toHaveText(String(score));
});

const carriers = {
  async backup(page, site) {
    await page.goto(`${site.url}#/history`);
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Restore').click();
    await (await choosing).setFiles(join(RELEASED, 'backup.json'));
  },
  'transfer link': (page, site) => page.goto(site.url + routeOf(links.transfer)),
};

for (const [name, open] of Object.entries(carriers)) {
  test(`the release’s ${name} opens whole`, async ({ page, site }) => {
    await open(page, site);
    await button(page, 'Add to this device').click();
    await expect(message(page, / added\./)).toBeVisible();
    await expectHistory(page, site);
  });
}

test('the release’s links and circle file open for a friend', async ({
  page,
  site,
  newProfile,
}) => {
  await visit(page, site, routeOf(links.friendPuzzle));
  await expect(page.getByText('From Sample Zoë')).toBeVisible();
  await expect(page.getByText('In the spice rack')).toBeVisible();
  await guess(page, 'cumin');
  await expectResult(page, 'won');
  await go(page, routeOf(links.challenge));
  await expect(page.getByRole('heading', { name: 'Race Sample Zoë' })).toBeVisible();
  await go(page, routeOf(links.circle));
  await button(page, 'Add this circle').click();
  await expectTable(page, circleTable);

  const other = await newProfile();
  await other.goto(`${site.url}#/circle`);
  await other.locator('input[type=file]').setInputFiles(join(RELEASED, 'circle.json'));
  await button(other, 'Add this circle').click();
  await expectTable(other, circleTable);
});

test('a game folder of the release builds with the same days and wording', async ({
  page,
  site,
}) => {
  const dir = scratchFolder();
  cpSync(join(RELEASED, 'game-folder'), dir, { recursive: true });
  const command = (...args) => run(dir, process.execPath, COMMAND, ...args);
  await command('build');
  const days = readFileSync(join(RELEASED, 'game-days.txt'), 'utf8');
  expect(await command('schedule', '--from', '2026-12-01', '--days', '60')).toBe(days);

  site.mounts[SUB_PATH] = join(dir, 'dist');
  await visit(page, site);
  await guess(page, 'mulchy', /^2026-12-25 25 (\w+)/m.exec(days)[1]);
  await expect(page.locator('[data-result=won]')).toContainText(/Grown in 2 goes.*a peppery root/);
});
