import { addDays } from '../../src/core/calendar.ts';
import { seededRandom } from '../../src/core/random.ts';
import { expectAccessible } from '../support/access.ts';
import { tableRows } from '../support/circle.ts';
import { TODAY } from '../support/fixtures.ts';
import { button, go, type } from '../support/game.ts';
import { liveClub } from '../support/live-club.ts';
import { signInAs, synced } from '../support/server.ts';
import { agree, catalog, gameData, headline, importSource } from '../support/shelf.ts';
import { balance, buy } from '../support/shop.ts';
import { expect, follow, needsWiki, pagesFor, standIn, test } from '../support/wiki.ts';

const { roundOf } = await importSource('core/play.ts');
const { dailyPuzzle } = await importSource('games/scramble/rules/schedule.ts');

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const MONDAY = addDays(TODAY, -4);
const RULES = { start: MONDAY, seasonDays: 5, countingDays: 4, bar: 100 };

needsWiki();
test.use({ startTime: `${MONDAY}T09:00:00Z` });

const times = (count, move) => Array.from({ length: count }, (_, n) => move(n));

/** For a skill from 0 to 2: a round's puzzle and moves, and its points as the manual gives them. */
const ROUNDS = {
  margin: (skill) => [
    { text: 'How far?', unit: 'km', subject: '', source: '', answer: 40, low: 0, high: 100 },
    [[{ from: 0, to: 9 }], [{ from: 25, to: 75 }], [{ from: 40, to: 40 }]][skill],
    [0, 11, 25][skill],
  ],
  scramble: (skill) => [
    { letters: 'aeiouctdn', answer: 'education', target: [100, 50, 25][skill] },
    [{ start: {} }, { word: 'education' }, { end: true }],
    [11, 19, 19][skill],
  ],
  'cross-purposes': (skill) => [
    { answer: 'light', parse: '{Pale|def} {lamp|def}' },
    [...times(2 - skill, (n) => ({ hint: n + 1 })), { guess: 'torch' }, { guess: 'light' }],
    25 - 4 - 3 * (2 - skill),
  ],
  sidetrack: (skill) => [
    { from: 'Moss', to: 'Moon' },
    [
      { start: true },
      ...times(5 - 2 * skill, (n) => ({ to: `${n}` })),
      { to: 'Moon', isTarget: true },
    ],
    [17, 21, 25][skill],
  ],
};

function record(game, key, puzzle, moves) {
  const at = Date.parse(`${key}T09:00Z`);
  const turns = moves.map((move, n) => ({ id: `${key}-${n}`, by: '', at: at + n, move }));
  const { rules } = catalog.find(({ id }) => id === game);
  return [
    `log/${game}/daily/${key}`,
    roundOf(rules, { mode: 'daily', key, puzzle, turns, seenAt: at + 99 }),
  ];
}

/** Ada's Friday, on her phone. Gives her points for all but One Word. */
async function playByHand(page, wiki, setter) {
  const open = (game) => go(page, `#/games/${game}`);
  await open('margin');
  for (const end of ['From', 'To']) await page.getByRole('textbox', { name: end }).fill('327');
  await button(page, 'Lock in').tap();
  await expect(headline(page)).toBeVisible();

  await open('scramble');
  const { answer, target } = dailyPuzzle(25, gameData('scramble', 'schedule'));
  expect(target).toBeLessThanOrEqual(50);
  await button(page, 'Play without the clock').tap();
  await type(page, answer);
  await button(page, 'Finish').tap();
  await agree(page, 'Finish');
  await expect(headline(page)).toBeVisible();

  await open('cross-purposes');
  await button(page, 'Definition −3').tap();
  await type(page, gameData('cross-purposes', 'clues').daily[24][0]);
  await expect(headline(page).first()).toHaveText('Solved');

  await wiki.write(pagesFor(...gameData('sidetrack', 'pairs').daily[24]));
  await open('sidetrack');
  await button(page, 'Start').tap();
  await follow(page, 'old road', 'Crossroads');
  await follow(page, 'the end');
  await expect(headline(page)).toContainText('You reached');

  await open('one-word');
  await expect(page.getByText(`${setter}’s clue`)).toBeVisible();
  await page.getByLabel('Your one guess').fill('Zebras');
  await button(page, 'Lock it in').tap();
  await expect(headline(page)).toHaveText('20 points');

  await open('quarry');
  await page.locator('.event-option', { hasText: 'meadow' }).tap();
  const found = Number(/\d+/.exec(await headline(page).textContent()));
  await synced(page);
  return 25 + 19 + 22 + 25 + found;
}

test('six players have a season of five games and an event, with a purchase and a wager', async ({
  page,
  world,
  wiki,
  newProfile,
}) => {
  const { path, members } = await liveClub(world, NAMES, RULES);
  const random = seededRandom('season');
  const days = times(5, (n) => addDays(MONDAY, n));
  /** By day and then by player, before the daily limit. Nothing for a day off. */
  const sums = [];
  async function arrive(moment) {
    world.setTime(moment);
    await page.clock.setSystemTime(moment);
  }
  await standIn(page, wiki);
  await signInAs(page, world, members[0]);

  for (const [n, day] of days.entries()) {
    await arrive(`${day}T09:00:00Z`);
    const isLast = day === TODAY;
    const sum = NAMES.map(() => 0);
    sums.push(sum);
    // Ada's Friday is everyone's best. Flo never tries Sidetrack, Ed never the event, and Bo is away on Wednesday.
    const present = [...NAMES.keys()].filter((who) => !(who === 1 && n === 2));
    for (const who of present.filter((who) => who > 0 || !isLast)) {
      const games = Object.keys(ROUNDS).filter((game) => who < 5 || game !== 'sidetrack');
      const rounds = games.map((game) => [
        game,
        ...ROUNDS[game](Math.floor((isLast ? 2 : 3) * random())),
      ]);
      const records = rounds.map(([game, puzzle, moves]) => record(game, day, puzzle, moves));
      const trip = record('quarry', day, { forecast: ['sun'] }, [
        { name: 'goat', place: 'meadow' },
      ]);
      await members[who].sync(who === 4 ? records : [...records, trip]);
      sum[who] = rounds.reduce((all, round) => all + round[3], who === 4 ? 0 : trip[1].score);
    }

    await members[n].ok('PUT', `${path}/one-word/clue`, { answer: 'zebra', clue: 'stripes' });
    sum[n] += 25;
    for (const who of present.filter((who) => who !== n)) {
      const word = who === 5 ? 'tiger' : 'zebra';
      if (who > 0 || !isLast) await members[who].ok('PUT', `${path}/one-word/guess`, { day, word });
      sum[who] += who === 5 ? 0 : 20;
    }
    if (isLast) {
      await page.reload();
      await synced(page);
      sum[0] += await playByHand(page, wiki, NAMES[n]);
    }
    if (n !== 3) continue;

    await page.reload();
    await synced(page);
    await go(page, '#/shop');
    await buy(page, 'apprentice');
    const before = Number(await balance(page).textContent());
    await page.getByLabel('Your pick').selectOption(members[0].id);
    await page.getByLabel('Stake').fill('1.5');
    await button(page, 'Place the wager').tap();
    await expect(page.getByText('Stake a whole number from 5 to 100.')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Stake').fill('20');
    await button(page, 'Place the wager').tap();
    await expect(balance(page)).toHaveText(`${before - 20}`);
  }

  await arrive('2026-12-26T09:00:00Z');
  const [first, second] = sums[4].toSorted((a, b) => b - a);
  expect([sums[4][0], second < first]).toEqual([first, true]);
  const topsOf = (day) =>
    Number(day[0] === Math.max(...day)) / day.filter((one) => one === Math.max(...day)).length;
  const tenths = Math.floor(
    (10 * (3 + 6)) /
      (1 +
        sums
          .slice(0, 3)
          .map(topsOf)
          .reduce((a, b) => a + b)),
  );
  await go(page, '#/shop');
  await expect(page.getByText(`Paid ${2 * tenths}`)).toBeVisible();

  const totals = NAMES.map((name, who) => {
    const best = sums.map((day) => Math.min(RULES.bar, day[who])).sort((a, b) => b - a);
    return [name, best.slice(0, RULES.countingDays).reduce((a, b) => a + b)];
  });
  expect(new Set(totals.map(([, total]) => total)).size).toBeGreaterThan(3);
  const bo = await newProfile({ viewport: { width: 360, height: 640 } });
  await bo.clock.setSystemTime('2026-12-26T09:00:00Z');
  await signInAs(bo, world, members[1]);
  for (const viewer of [page, bo]) {
    await go(viewer, '#/circle/season/1');
    await expect(viewer.locator('.laurel')).toBeVisible();
    expect(Object.fromEntries(await tableRows(viewer))).toEqual(Object.fromEntries(totals));
    await expect(viewer.locator('.standings tr', { hasText: 'Ada' })).toContainText('Apprentice');
  }
  await expectAccessible(bo);
  await bo.getByRole('button', { name: /^Clean Sweep/ }).click();
  const holders = bo.getByRole('dialog').locator('.player-link');
  await expect(holders).toHaveCount(5);
  expect((await holders.allTextContents()).sort()).toEqual(NAMES.slice(0, 5));
});
