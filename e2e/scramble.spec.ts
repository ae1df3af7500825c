import { totalScore, wordsWithin } from '../src/games/scramble/rules/game.ts';
import { dailyPuzzle } from '../src/games/scramble/rules/schedule.ts';
import { unpackWords } from '../src/core/word-pack.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/fixtures.ts';
import { button, clipboard, laterFeaturesReady, type } from './support/game.ts';
import {
  accepted,
  agree,
  expectNoScrolling,
  gameData,
  headline,
  readChat,
  setClock,
  verdict,
} from './support/shelf.ts';

const { letters, answer, target } = dailyPuzzle(25, gameData('scramble', 'schedule'));
const everyday = wordsWithin(letters, gameData('scramble', 'words').flatMap(unpackWords));
const [first, second] = everyday.filter((word) => word.length === 4);
const rare = wordsWithin(letters, accepted).find(
  (word) => word.length === 5 && !everyday.includes(word),
);

const score = (page) => page.locator('.nine-score b');

async function open(page, site, mode = '') {
  await setClock(page, 0);
  await page.goto(`${site.url}#/games/scramble${mode}`);
}

async function start(page, name = 'Start') {
  await button(page, name).tap();
  await expect(score(page)).toHaveText('0');
}

async function tapWord(page, word) {
  for (const letter of word.toUpperCase()) await button(page, letter).first().tap();
  await button(page, 'Enter').tap();
}

test('a timed round by touch, to a share text that Circle reads', async ({ page, site }) => {
  await open(page, site);
  await expect(page.locator('.nine-tile')).toHaveText(Array(9).fill(''));
  await expectAccessible(page);
  await setClock(page, 500);
  await start(page);
  await expect(page.getByRole('timer')).toHaveText('1:00');
  await tapWord(page, first);
  await button(page, 'Shuffle').tap();
  await tapWord(page, answer);
  await expect(verdict(page)).toContainText('All nine!');
  await expect(score(page)).toHaveText('27');
  await button(page, answer[0].toUpperCase()).first().tap();
  await expectAccessible(page);
  await expectNoScrolling(page);

  await setClock(page, 560);
  await expect(headline(page)).toBeFocused();
  await expect(page.getByText('You found all nine')).toBeVisible();
  const longestMissed = Math.max(
    ...everyday.filter((word) => word !== answer).map((word) => word.length),
  );
  expect(await page.locator('.word-chips [lang]').first().textContent()).toHaveLength(
    longestMissed,
  );
  await expectAccessible(page);
  await button(page, 'Copy').tap();
  const text = await clipboard(page);
  expect(text).toContain(`Tessera Scramble #25 27/${target}\n`);
  expect(text.toLowerCase()).not.toContain(answer);
  expect(readChat(text).results).toMatchObject([
    { game: 'scramble', number: 25, tries: 27, outOf: target },
  ]);
});

test('an untimed round by keyboard, in which each refusal says why and costs nothing', async ({
  page,
  site,
}) => {
  await open(page, site);
  await button(page, 'Play without the clock').press('Enter');
  await expect(score(page)).toHaveText('0');
  await type(page, first);
  const absent = [...'zqxj'].find((letter) => !letters.includes(letter));
  const single = [...letters].find((letter) => letters.split(letter).length === 2);
  for (const [word, reason] of [
    [first.slice(0, 2), 'Too short'],
    [`${first}${absent}`, `There is no ${absent.toUpperCase()} here`],
    [single.repeat(3), `There is no other ${single.toUpperCase()}`],
    [first, 'already found'],
    [letters, 'not in the dictionary'],
  ]) {
    await type(page, word);
    await expect(verdict(page)).toContainText(reason);
    await expect(score(page)).toHaveText('2');
  }
  await setClock(page, 3600);
  await type(page, rare);
  await expect(score(page)).toHaveText('6');
  await button(page, 'Finish').press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).press('Enter');
  await expect(page.locator('.game-result .tag')).toHaveText('Untimed');
  await expect(page.locator('.nine-word .sr-only')).toHaveText(answer);
  await button(page, 'Copy').press('Enter');
  expect(readChat(await clipboard(page)).results).toMatchObject([{ tries: 6, tags: ['untimed'] }]);
});

test('neither a reload nor a second tab restarts the clock or loses a word @cached', async ({
  page,
  context,
  site,
}) => {
  await open(page, site);
  const waiting = await context.newPage();
  await waiting.goto(page.url());
  await expect(button(waiting, 'Start')).toBeVisible();
  await start(page);
  await setClock(page, 20);
  await type(page, first);
  await page.reload();
  for (const tab of [page, waiting]) {
    await expect(tab.getByRole('timer')).toHaveText('0:40');
    await expect(score(tab)).toHaveText('2');
  }
  await type(waiting, second);
  await expect(score(page)).toHaveText('4');
  await waiting.close();
  await page.goto('about:blank');
  await setClock(page, 600);
  await page.goto(`${site.url}#/games/scramble`);
  await expect(page.locator('.game-result')).toContainText(`4 points, for a target of ${target}`);
});

test.describe('without a service worker', () => {
  test('a slow dictionary holds up no everyday word, and loses no rare one', async ({
    page,
    site,
  }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(/accepted-/, (route) => released.then(() => route.continue()));
    await open(page, site);
    await start(page);
    await type(page, rare);
    await expect(verdict(page)).toContainText('Looking up');
    await type(page, first);
    await expect(score(page)).toHaveText('2');
    release();
    await expect(score(page)).toHaveText(String(totalScore([first, rare])));
  });

  test('a dictionary that failed to load is named, and fetched again', async ({ page, site }) => {
    await page.route(/accepted-/, (route) => route.fulfill({ body: '<p>Sign in to Wi-Fi</p>' }));
    await open(page, site);
    await start(page);
    await type(page, rare);
    await expect(verdict(page)).toContainText('needs the full dictionary');
    await page.unrouteAll();
    await type(page, rare);
    await expect(score(page)).toHaveText('4');
  });
});

test('practice deals other letters each time, and works offline @cached', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/games`);
  await laterFeaturesReady(page);
  await site.stop();
  await open(page, site, '/practice');
  await page.reload();
  const seen = new Set([letters]);
  for (let round = 0; round < 2; round++) {
    await start(page, 'Play without the clock');
    const dealt = (await page.locator('.nine-tiles').textContent()).toLowerCase();
    seen.add(dealt);
    await type(
      page,
      wordsWithin(dealt, accepted).findLast((word) => word.length === 5),
    );
    await expect(score(page)).toHaveText('4');
    await button(page, 'Finish').tap();
    await agree(page, 'Finish');
    await button(page, 'Play another').tap();
  }
  expect(seen.size).toBe(3);
});
