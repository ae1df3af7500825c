import { unpackWords } from '../src/core/word-pack.ts';
import {
  boardOf,
  fitsABoard,
  indexWords,
  isPangram,
} from '../src/games/spellbound/rules/boards.ts';
import { totalScore } from '../src/games/spellbound/rules/game.ts';
import { dailyBoard } from '../src/games/spellbound/rules/schedule.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test, TODAY } from './support/fixtures.ts';
import { button, clipboard, go, laterFeaturesReady, type, wake } from './support/game.ts';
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
import { putRounds } from './support/storage.ts';

const index = indexWords(gameData('spellbound', 'words').flatMap(unpackWords));
const boardOn = (number) => dailyBoard(number, gameData('spellbound', 'schedule'), index);
const { letters, answers } = boardOn(25);
const total = totalScore(answers);
const pangram = answers.find(isPangram);
const short = answers.filter((word) => word.length === 4);
const rare = boardOf(letters, indexWords(accepted.filter(fitsABoard))).answers.find(
  (word) => !answers.includes(word),
);

const score = (page) => page.locator('.spell-score b');
const sheet = (page) => page.getByRole('dialog');
const racers = (page) => page.locator('.spell-player b');

/** The board on screen, once there is one. */
const shownBoard = async (page) =>
  boardOf((await page.locator('.hive').textContent()).toLowerCase(), index);

async function open(page, site, mode = '') {
  await setClock(page, 0);
  await page.goto(`${site.url}#/games/spellbound${mode}`);
  await expect(page.locator('.hive, .spell-lobby')).toBeVisible();
}

async function tapWord(page, word) {
  for (const letter of word.toUpperCase())
    await page.locator('.hive-cell', { hasText: letter }).tap();
  await button(page, 'Enter').tap();
}

test('the daily by keyboard to its last word, and a share text that Circle reads', async ({
  page,
  site,
}) => {
  await open(page, site);
  const hive = page.locator('.hive');
  await page.keyboard.press('Space');
  await expect(hive).not.toHaveText(letters.toUpperCase());
  await expect(hive).toHaveText(RegExp(`^${letters[0]}[${letters}]{6}$`, 'i'));
  // Typed in one go, as someone in full flow is not interrupted by a new rank.
  await page.clock.pauseAt(Date.parse(`${TODAY}T12:10:00Z`));
  await page.keyboard.type(`${answers.join('\n')}\n`);
  await page.clock.resume();
  await expect(headline(page)).toHaveText('Masterpiece');
  await expect(headline(page)).toBeFocused();
  await expectAccessible(page);
  await expect(sheet(page)).toHaveCount(0);
  await button(page, 'Copy').press('Enter');
  const text = await clipboard(page);
  expect(text).toContain(`Tessera Spellbound #25 ${total}/${total}\n`);
  expect(text.toLowerCase()).not.toContain(pangram);
  expect(readChat(text).results).toMatchObject([
    { game: 'spellbound', number: 25, tries: total, outOf: total },
  ]);
});

test('each refusal says why and costs nothing, and a rare word is a bonus', async ({
  page,
  site,
}) => {
  await open(page, site);
  await type(page, short[0]);
  for (const [word, reason] of [
    [letters.slice(0, 3), 'Too short'],
    [`${short[0]}s`, 'S is not one of the seven'],
    [letters.slice(1, 5), `missing the centre letter, ${letters[0].toUpperCase()}`],
    [letters[0].repeat(5), 'not in the dictionary'],
    [short[0], 'already found'],
    [rare, 'bonus word'],
    [rare, 'already found'],
  ]) {
    await type(page, word);
    await expect(verdict(page)).toContainText(reason);
    await expect(score(page)).toHaveText('1');
  }
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuemax', String(total));
});

test('the daily by touch, with its words, hints and yesterday’s answers', async ({
  page,
  site,
}) => {
  await open(page, site);
  await tapWord(page, pangram);
  await expect(verdict(page)).toHaveText(
    `Pangram! ${pangram.toUpperCase()} +${pangram.length + 7}`,
  );
  await expectAccessible(page);
  await expectNoScrolling(page);

  await button(page, 'Hints').tap();
  const left = await sheet(page).locator('td.open').allTextContents();
  expect(left.reduce((sum, count) => sum + Number(count), 0)).toBe(answers.length - 1);
  await expectAccessible(page);
  await button(page, 'Close').tap();
  await button(page, 'Yesterday').tap();
  await expect(sheet(page).locator('.word-chips [lang]')).toHaveCount(boardOn(24).answers.length);
  await expectAccessible(page);
  await button(page, 'Close').tap();

  const found = [pangram];
  for (const word of answers
    .filter((other) => other !== pangram)
    .sort((a, b) => b.length - a.length)) {
    if (totalScore(found) >= total / 4) break;
    await tapWord(page, word);
    found.push(word);
  }
  await expect(headline(page)).toHaveText('Mason');
  await expect(sheet(page).locator('.figures div', { hasText: /^Streak/ })).toHaveText('Streak1');
  await button(page, 'Close').tap();
  await page.locator('.spell-strip').tap();
  await expect(sheet(page)).toContainText(`Found ${found.length} of ${answers.length}`);
});

test('a reload and a second tab keep every word, and a new day brings a new board', async ({
  page,
  context,
  site,
}) => {
  await open(page, site);
  await type(page, short[0]);
  await page.reload();
  await expect(score(page)).toHaveText('1');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(score(other)).toHaveText('1');
  await Promise.all([type(page, short[1]), type(other, short[2])]);
  for (const tab of [page, other]) await expect(score(tab)).toHaveText('3');
  await setClock(page, 24 * 3600);
  await wake(page);
  await expect(page.locator('.hive')).toHaveText(boardOn(26).letters.toUpperCase());
  await button(page, 'Yesterday').tap();
  await expect(sheet(page)).toContainText(`Found 3 of ${answers.length}`);
});

test('words joined from two devices all count', async ({ page, site }) => {
  await page.goto(`${site.url}credits.txt`);
  const moves = short.slice(0, 3).map((word) => ({ word }));
  const puzzle = { letters, answers, daily: true };
  await putRounds(page, [
    {
      game: 'spellbound',
      mode: 'daily',
      key: TODAY,
      puzzle,
      moves,
      openEnded: true,
      status: 'playing',
      score: 2,
      outOf: total,
      tags: [],
      startedAt: 0,
      finishedAt: null,
    },
  ]);
  await open(page, site);
  await expect(score(page)).toHaveText('3');
  await go(page, '#/games');
  await expect(page.getByRole('link', { name: 'Spellbound' })).toContainText(`3/${total}`);
});

test('solo practice is dealt on the device, offline @cached', async ({ page, site }) => {
  await page.goto(`${site.url}#/games`);
  await laterFeaturesReady(page);
  await site.stop();
  await open(page, site);
  await page.reload();
  await expect(score(page)).toHaveText('0');
  await type(page, rare);
  await expect(verdict(page)).toContainText('bonus word');
  await go(page, '#/games/spellbound/practice');
  const board = await shownBoard(page);
  await tapWord(page, board.answers[0]);
  await button(page, 'New board').tap();
  await agree(page, 'Show answers');
  await expect(page.locator('.game-result')).toContainText(
    `${board.answers.length - 1} words missed`,
  );
  await button(page, 'Play another').tap();
  expect([letters, board.letters]).not.toContain((await shownBoard(page)).letters);
});

test('a bot scores as the clock runs, through a reload, and its level is kept', async ({
  page,
  site,
}) => {
  await open(page, site, '/bot');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await expectAccessible(page);
  await expectNoScrolling(page);
  await button(page, 'Start 3:00').tap();
  await expect(page.locator('.spell-player').last()).toContainText('Onyx');
  await expect(racers(page)).toHaveText(['0', '0']);
  const word = (await shownBoard(page)).answers.reduce((a, b) => (b.length < a.length ? b : a));
  await tapWord(page, word);
  await setClock(page, 150);
  await expect(racers(page).last()).not.toHaveText('0');
  const scores = await racers(page).allTextContents();
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('0:30');
  await expect(racers(page)).toHaveText(scores);
  await expectAccessible(page);
  await expectNoScrolling(page);
  await button(page, 'Stop now').tap();
  await setClock(page, 180);
  await expect(headline(page)).toHaveText('Onyx wins');
  await expect(sheet(page)).toHaveCount(0);
  await button(page, 'New race').tap();
  await expect(page.getByRole('heading', { name: 'Race Onyx' })).toBeVisible();
});

test('a friend races the sender’s run by link, and sends one back', async ({
  page,
  site,
  newProfile,
}) => {
  await open(page, site, '/friend');
  await page.keyboard.press('Enter');
  const board = await shownBoard(page);
  const [best, other] = board.answers.filter(isPangram);
  const sent = String(totalScore([best]));
  await setClock(page, 40);
  await type(page, best);
  await setClock(page, 180);
  await expect(headline(page)).toHaveText(`${sent} points to beat`);
  await page.getByLabel('Your name').fill('<b>Zoë</b>');
  await expectAccessible(page);
  await button(page, 'Copy').tap();
  const link = (await clipboard(page)).split('\n').at(-1);
  expect(link).not.toContain(best);

  const friend = await newProfile({ permissions: ['clipboard-read', 'clipboard-write'] });
  await setClock(friend, 1000);
  await friend.goto(link.slice(0, -3));
  await expect(friend.getByText('This link looks damaged')).toBeVisible();
  await friend.goto(`${link}).`);
  await expect(friend.getByRole('heading', { name: 'Race <b>Zoë</b>' })).toBeVisible();
  await button(friend, 'Start 3:00').click();
  expect(await shownBoard(friend)).toEqual(board);
  await setClock(friend, 1039);
  await expect(friend.getByRole('timer')).toHaveText('2:21');
  await expect(racers(friend)).toHaveText(['0', '0']);
  await setClock(friend, 1040);
  await expect(racers(friend)).toHaveText(['0', sent]);
  for (const word of [best, other]) await type(friend, word);
  await setClock(friend, 1180);
  await expect(headline(friend)).toHaveText('You beat <b>Zoë</b>');
  await button(friend, 'Copy').click();

  await page.goto((await clipboard(friend)).split('\n').at(-1));
  await expect(headline(page)).toHaveText('Your friend wins');
});
