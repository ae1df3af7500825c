import { addDays } from '../../src/core/calendar.ts';
import { puzzleNumber } from '../../src/core/schedule.ts';
import { expect, test, TODAY } from '../support/fixtures.ts';
import { answerOn, builtSchedule, guess, wake } from '../support/game.ts';
import { expectResult, expectRows, expectStats, visit } from './support.ts';

test.use({ serviceWorkers: 'allow' });

const TOMORROW = addDays(TODAY, 1);

const expectDay = (page, day) =>
  expect(page.locator('.band-title p')).toContainText(`No. ${puzzleNumber(day, builtSchedule())} `);

async function visitAt(page, site, moment) {
  await page.clock.setSystemTime(moment);
  await visit(page, site);
}

async function win(page, day) {
  await expectDay(page, day);
  await guess(page, answerOn(day));
  await expectResult(page, 'won');
}

test("start at 23:59, win at 00:01, reload: the win is the first day's", async ({ page, site }) => {
  await visitAt(page, site, `${TODAY}T23:59:00Z`);
  await guess(page, 'tiles');
  await page.clock.fastForward('02:00');
  await win(page, TODAY);
  await expect(page.getByRole('button', { name: 'Play the new puzzle' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Share' })).toBeVisible();
  await page.reload();
  await expectDay(page, TOMORROW);
  await expectRows(page, []);
  await win(page, TOMORROW);
  await expectStats(page, { played: 2, streak: 2 });
});

test('a game under way at midnight survives a reload until 03:00', async ({ page, site }) => {
  await visitAt(page, site, `${TODAY}T23:50:00Z`);
  await guess(page, 'tiles');
  await visitAt(page, site, `${TOMORROW}T02:50:00Z`);
  await expectRows(page, ['tiles']);
  await page.clock.fastForward('11:00');
  await expectDay(page, TOMORROW);
  await expectRows(page, []);
  await win(page, TOMORROW);
  await expectStats(page, { played: 1, streak: 1 });
  // The abandoned game keeps its guess.
  await visitAt(page, site, `${TODAY}T23:55:00Z`);
  await expectRows(page, ['tiles']);
});

test('an untouched board moves to the new day by itself', async ({ page, site }) => {
  await visitAt(page, site, `${TODAY}T23:58:00Z`);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.clock.fastForward('03:00');
  await win(page, TOMORROW);
  await expectStats(page, { played: 1, streak: 1 });
});

test("a wake on a new day opens that day's puzzle", async ({ page, site }) => {
  await visit(page, site);
  await win(page, TODAY);
  await page.clock.setSystemTime(`${TOMORROW}T08:00:00Z`);
  await wake(page);
  await win(page, TOMORROW);
  await expectStats(page, { played: 2, streak: 2 });
});

// 23:30 before the change, 00:30 and 23:30 on its day, and 00:30 on the day after.
const clockChanges = {
  'go forward': [
    '2027-03-27T23:30+00:00',
    '2027-03-28T00:30+00:00',
    '2027-03-28T23:30+01:00',
    '2027-03-29T00:30+01:00',
  ],
  'go back': [
    '2027-10-30T23:30+01:00',
    '2027-10-31T00:30+01:00',
    '2027-10-31T23:30+00:00',
    '2027-11-01T00:30+00:00',
  ],
};

for (const [change, moments] of Object.entries(clockChanges)) {
  test(`when the clocks ${change}, each day has one puzzle and the streak holds`, async ({
    page,
    site,
  }) => {
    for (const [n, moment] of moments.entries()) {
      const day = moment.slice(0, 10);
      await visitAt(page, site, new Date(moment));
      if (n === 2) await expectRows(page, [answerOn(day)]);
      else await win(page, day);
    }
    await expectStats(page, { played: 3, streak: 3 });
  });
}

const zones = {
  'Etc/GMT+12': '-12:00',
  'America/Los_Angeles': '-08:00',
  'Asia/Kathmandu': '+05:45',
  'Pacific/Auckland': '+13:00',
  'Pacific/Kiritimati': '+14:00',
};

for (const [timezoneId, offset] of Object.entries(zones)) {
  test(`at UTC${offset} the local date has the same word, all day`, async ({
    newProfile,
    site,
  }) => {
    const page = await newProfile({ timezoneId });
    await visitAt(page, site, new Date(`${TODAY}T00:01${offset}`));
    await guess(page, 'tiles');
    await visitAt(page, site, new Date(`${TODAY}T23:50${offset}`));
    await expectRows(page, ['tiles']);
    await win(page, TODAY);
    await visitAt(page, site, new Date(`${TOMORROW}T00:01${offset}`));
    await win(page, TOMORROW);
    await expectStats(page, { played: 2, streak: 2 });
  });
}

test('travel across the date line, both ways, loses and repeats nothing', async ({
  newProfile,
  site,
}) => {
  const page = await newProfile({ timezoneId: undefined });
  const browser = await page.context().newCDPSession(page);
  async function landIn(timezoneId) {
    await browser.send('Emulation.setTimezoneOverride', { timezoneId });
    await wake(page);
  }
  // It is 25 December in Los Angeles, and the 26th in Auckland.
  await landIn('America/Los_Angeles');
  await visitAt(page, site, `${TODAY}T20:00:00Z`);
  await win(page, TODAY);
  await landIn('Pacific/Auckland');
  await expectDay(page, TOMORROW);
  await guess(page, 'tiles');
  await landIn('America/Los_Angeles');
  await expectRows(page, [answerOn(TODAY)]);
  await landIn('Pacific/Auckland');
  await expectRows(page, ['tiles']);
  await win(page, TOMORROW);
  await landIn('America/Los_Angeles');
  await expectStats(page, { played: 2, streak: 2 });
});

test('a clock set back shows that day as it was left, and settings still change', async ({
  page,
  site,
}) => {
  await visit(page, site);
  await win(page, TODAY);
  await visitAt(page, site, `${TOMORROW}T12:00:00Z`);
  await guess(page, 'tiles');
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel('High contrast').check();
  await page.clock.setSystemTime(`${TODAY}T09:00:00Z`);
  await page.getByLabel('High contrast').uncheck();
  await visit(page, site);
  await expectRows(page, [answerOn(TODAY)]);
  await expect(page.locator('html')).not.toHaveAttribute('data-contrast');
  await visitAt(page, site, `${TOMORROW}T13:00:00Z`);
  await expectRows(page, ['tiles']);
  await win(page, TOMORROW);
  await expectStats(page, { played: 2, streak: 2 });
});

test('a clock set before the first puzzle gives a playable game', async ({ page, site }) => {
  await visitAt(page, site, '2001-01-01T12:00:00Z');
  await guess(page, answerOn('2001-01-01'));
  await expectResult(page, 'won');
  await visitAt(page, site, `${TODAY}T12:00:00Z`);
  await win(page, TODAY);
  await expectStats(page, { played: 2, streak: 1 });
});

test('win, abandon, win is a streak of 1; three wins running, of 3', async ({ page, site }) => {
  for (let n = 0; n < 5; n++) {
    const day = addDays(TODAY, n);
    await visitAt(page, site, `${day}T12:00:00Z`);
    if (n === 1) await guess(page, 'tiles');
    else await win(page, day);
    if (n === 2) await expectStats(page, { played: 2, streak: 1 });
  }
  await expectStats(page, { played: 4, streak: 3, best: 3 });
});
