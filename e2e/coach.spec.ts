import { encodeLink, ENGLISH_FIVE } from '../src/games/word/rules/puzzle-link.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test, TODAY } from './support/fixtures.ts';
import { answerOn, go, guess, laterFeaturesReady, message, MISSES } from './support/game.ts';
import { dailyWins, putRounds, storedRecords, wordRound } from './support/storage.ts';

const note = (page) => page.locator('.coach-note');
const guessItems = (page) => page.locator('.guesses > li');
const openReview = (page) => page.getByRole('link', { name: 'Review', exact: true }).click();
const askHint = (page) => page.getByRole('button', { name: 'Hint' }).click();
const WORKER = /\/assets\/worker-/;

async function seed(page, site, rounds) {
  await page.goto(`${site.url}#/help`);
  await putRounds(page, rounds);
}

test('reviews the daily game offline, for the eye and for a screen reader @cached', async ({
  page,
  site,
}) => {
  const answer = answerOn();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(page.getByRole('button', { name: 'Hint' })).toHaveCount(0);
  await guess(page, 'fuzzy', 'tiles', answer);
  await laterFeaturesReady(page);
  await site.stop();
  await page.reload();
  await openReview(page);

  await expect(note(page)).toContainText(`You found ${answer.toUpperCase()} in 3`);
  await expect(note(page)).toContainText(/Instead of [A-Z]{5}, I would have tried/);
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(message(page, 'Your review is ready.')).toBeAttached();
  await expect(
    page.getByRole('img', {
      name: /^Chart of the words left.* You: [\d,]+; [\d,]+; solved\. Coach: .*solved\.$/,
    }),
  ).toBeVisible();
  await expect(page.locator('.both-games > :last-child li').last()).toHaveText(answer);
  await expect(guessItems(page)).toHaveCount(3);
  const first = guessItems(page).first();
  await expect(first.getByRole('heading')).toHaveAccessibleName(/^Guess 1\. FUZZY: F \w+, U /);
  await expect(first.getByRole('term')).toHaveText(['Skill (estimate)', 'Luck']);
  await expect(first.getByRole('definition')).toHaveText([/^[1-5]\d$/, /^\d\d?$/]);
  await expect(first).toContainText('Repeating Z');
  await expect(first).toContainText(/Coach’s pick: [A-Z]{5}/);
  await page.getByText('How the scores work').click();
  await expectAccessible(page);
  await expect.poll(() => page.workers().length).toBe(0);

  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page.locator('[data-result=won]')).toBeVisible();
});

test("reviews a friend's word that is on no list", async ({ page, site }) => {
  await page.goto(`${site.url}#/p/${encodeLink({ word: 'zorba', from: '<b>Mara' }, ENGLISH_FIVE)}`);
  await page.locator('[data-board]').waitFor();
  await guess(page, 'slate', 'cobra', 'zorba');
  await openReview(page);
  await expect(note(page)).toContainText('ZORBA is not on my list of answers');
  await expect(page.locator('.band')).toContainText('A puzzle from <b>Mara');
  await expect(page.locator('.both-games')).toContainText('Not solved');
  await expect(page.locator('.review')).not.toContainText(/NaN|undefined|null|[{}]/);
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page.locator('.band')).toContainText('<b>Mara');
});

test('lists the last few words of a lost game in hard mode', async ({ page, site }) => {
  const moves = ['crane', 'batch', 'match', 'latch', 'patch', 'watch'];
  await seed(page, site, [wordRound('practice', 'a/b', 'hatch', null, { moves, tags: ['hard'] })]);
  await go(page, '#/review/practice/a%2Fb');
  await expect(note(page)).toContainText('The word was HATCH');
  await expect(note(page)).toContainText('hard mode');
  await expect(guessItems(page).nth(4)).toContainText(
    /Still possible: HATCH WATCH\s*Ruled out: PATCH/,
  );
});

test('remarks fit a game that was given up, and a sixth guess', async ({ page, site }) => {
  const moves = ['crane', 'batch', 'match', 'latch', 'patch', 'fuzzy'];
  await seed(page, site, [
    wordRound('practice', 'short', 'hatch', null, { moves: ['stare'], tags: ['gaveUp'] }),
    wordRound('practice', 'long', 'hatch', null, { moves }),
  ]);
  await go(page, '#/review/practice/short');
  await expect(note(page)).toContainText('You stopped early');
  await expect(note(page)).not.toContainText(/change|out of 99/);
  await go(page, '#/review/practice/long');
  await expect(guessItems(page).nth(5)).toContainText('was 50%; with FUZZY it was 0%');
});

test('works on a review from the first guess until the game is left', async ({ page, site }) => {
  let started = 0;
  page.on('worker', () => started++);
  const openGame = async (word) => {
    await go(page, `#/p/${encodeLink({ word }, ENGLISH_FIVE)}`);
    await page.locator('[data-board]').waitFor();
  };
  await page.goto(`${site.url}#/help`);
  await openGame('maple');
  await page.waitForLoadState('networkidle');
  expect(started).toBe(0);
  await guess(page, 'slate');
  await expect.poll(() => page.workers().length).toBe(1);
  await guess(page, 'ample', 'maple');
  await openReview(page);
  await expect(guessItems(page)).toHaveCount(3);
  expect(started).toBe(1);
  await expect.poll(() => page.workers().length).toBe(0);

  await openGame('hatch');
  await guess(page, 'slate');
  await expect.poll(() => page.workers().length).toBe(1);
  await go(page, '#/help');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('says why a game has no review, and gives nothing away @cached', async ({ page, site }) => {
  await seed(page, site, [
    wordRound('daily', TODAY, 'maple', 3, {
      moves: ['tiles'],
      status: 'playing',
      finishedAt: null,
    }),
    wordRound('daily', '2026-12-26', 'maple'),
    wordRound('practice', 'empty', 'maple', null, { moves: [] }),
    wordRound('practice', 'long', 'garden', 1),
  ]);
  for (const [address, reason] of [
    [`daily/${TODAY}`, 'not over yet'],
    ['daily/2026-12-26', 'not on this device'],
    ['daily/2026-12-20', 'not on this device'],
    ['practice/%E0%A4%A', 'not on this device'],
    ['', 'not on this device'],
    ['practice/empty', 'nothing to review'],
    ['practice/long', 'a different length'],
  ]) {
    await go(page, `#/review/${address}`);
    await expect(message(page, reason)).toBeVisible();
    await expect(page.locator('body')).not.toContainText(/maple/i);
  }
});

test.describe('without the offline cache', () => {
  test('a coach that fails to load can be tried again', async ({ page, site }) => {
    await seed(page, site, [wordRound('practice', 'one', 'maple')]);
    site.intercept = ({ url }, response) => WORKER.test(url) && !!response.writeHead(503).end();
    await go(page, '#/review/practice/one');
    await expect(message(page, 'could not be loaded')).toBeVisible();
    site.intercept = undefined;
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(note(page)).toBeVisible();
  });

  test('leaving the screen ends a search that is under way', async ({ page, site }) => {
    await seed(page, site, [wordRound('practice', 'one', 'maple')]);
    site.intercept = ({ url }, response) =>
      WORKER.test(url) &&
      !!response.writeHead(200, { 'content-type': 'text/javascript' }).end('onmessage = () => {};');
    await go(page, '#/review/practice/one');
    await expect(message(page, 'going through your game')).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(1);
    await go(page, '#/help');
    await expect.poll(() => page.workers().length).toBe(0);
  });
});

test('hints grow, start again after a guess, and mark the game', async ({ page, site }) => {
  const hint = page.locator('.hint');
  await page.goto(`${site.url}#/practice`);
  await askHint(page);
  await expect(hint).toHaveText(/^\s*[\d,]+ words are possible\.$/);
  const practice = async () =>
    Object.values(await storedRecords(page)).find(({ data }) => data?.mode === 'practice')?.data;
  await expect.poll(async () => (await practice())?.tags).toEqual(['hinted']);
  const { answer } = (await practice()).puzzle;

  await guess(page, MISSES[0]);
  await expect(hint).toHaveCount(0);
  await askHint(page);
  await expect(hint).toHaveText(/possible\.$/);
  await askHint(page);
  await expect(hint).toHaveText(/possible\. The .*\s[A-Z]\.$/);
  expect(answer.toUpperCase()).toContain((await hint.textContent()).at(-2));
  await askHint(page);
  await expect(hint).toHaveText(/Try [A-Z]{5}\.$/);
  await expect(page.locator('.sr-only[role=status]')).toHaveText(/^Try [A-Z]{5}\.$/);
  await expectAccessible(page);

  await guess(page, answer);
  await expect(page.locator('[data-result=won]')).toContainText('With hints');
  await expect(hint).toHaveCount(0);
});

test('Stats charts the skill of the latest games, and searches each only once', async ({
  page,
  site,
}) => {
  const hinted = wordRound('practice', 'helped', 'vivid', 2, {
    tags: ['hinted'],
    finishedAt: 2e12,
  });
  const quick = dailyWins(400, TODAY).map((round) => ({ ...round, moves: ['slate', 'maple'] }));
  await seed(page, site, [...quick, hinted]);
  await go(page, '#/stats');
  const summary = page.getByText(/Your last 30 games average \d+ out of 99/);
  await expect(summary).toBeVisible({ timeout: 90_000 });
  const chart = page.getByRole('img', { name: /^Chart of your skill/ });
  const scores = (await chart.getAttribute('aria-label')).match(/\d+/g);
  expect(scores).toHaveLength(30);

  let workers = 0;
  page.on('worker', () => workers++);
  await page.reload();
  await expect(summary).toBeVisible();
  expect(workers).toBe(0);

  await page.getByText('Review these games').click();
  await expect(page.getByRole('link', { name: 'MAPLE' })).toHaveCount(30);
  await expect(page.getByRole('link', { name: 'VIVID' })).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'MAPLE' }).first().click();
  await expect(note(page).getByRole('definition').first()).toHaveText(scores.at(-1));
});
