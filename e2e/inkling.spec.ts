import { readdirSync } from 'node:fs';
import { readClues, readParts } from '../scripts/inkling/files.ts';
import { dailyPuzzle } from '../src/games/inkling/rules/bank.ts';
import { createRanker } from '../src/games/inkling/rules/guesser/guesser.ts';
import { unpackModel } from '../src/games/inkling/rules/guesser/model.ts';
import { findFirefox, openFirefox } from './engines/firefox.ts';
import { expectAccessible } from './support/access.ts';
import { DIST, expect, test } from './support/fixtures.ts';
import { button, clipboard, go, laterFeaturesReady } from './support/game.ts';
import {
  bank,
  dealt,
  download,
  downloadButton,
  field,
  newestGuesses,
  reason,
  send,
  today,
} from './support/inkling.ts';
import { headline, readChat } from './support/shelf.ts';

const GAME = '#/games/inkling';
const MISS = 'tuba glacier';
const result = (page) => page.locator('.game-result');
const modelFiles = (site) =>
  site.sent.map(({ path }) => path).filter((path) => path.endsWith('.bin'));

async function expectFits(page) {
  const overflow = () => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ];
  await expect.poll(() => page.evaluate(overflow)).toEqual([0, 0]);
}

test('the daily: refusals cost nothing, a miss is kept, and a solve is shared', async ({
  page,
  site,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(site.url + GAME);
  await expect(page.locator('[data-blocked]')).toHaveText(today.blocked);
  await expectFits(page);
  await download(page);
  await expect(page.getByText(`Par ${today.par}, from self-play`)).toBeVisible();

  await field(page).pressSequentially([...today.blocked[0]].join('-'));
  await expect(reason(page)).toHaveText(
    `${today.blocked[0].toUpperCase()} is blocked, in any form.`,
  );
  for (const [clue, why] of [
    [' ', 'Write a clue first.'],
    ['vague '.repeat(11), 'at most 60 characters'],
    ['vague blorfle', 'doesn’t know “blorfle”'],
    ['vague strpd', 'doesn’t know “strpd”'],
    ['it is a thing', 'nothing to go on'],
  ]) {
    await send(page, clue);
    await expect(reason(page)).toContainText(why);
  }
  await expect(field(page)).toHaveAccessibleName('Clue 1 of 3');

  await field(page).fill(MISS);
  await button(page, 'Send').dblclick();
  await expect(newestGuesses(page)).toHaveCount(3);
  await expect(page.getByRole('status').filter({ hasText: '2 clues left.' })).toHaveCount(1);
  await send(page, MISS.toUpperCase());
  await expect(reason(page)).toContainText('tried that clue');
  await field(page).fill(today.reference);
  await page.reload();
  await expect(page.locator('.inkling-try q')).toHaveText([MISS]);
  await expect(field(page)).toHaveValue(today.reference);
  await expectAccessible(page);

  await field(page).press('Enter');
  const score = Math.round(((1000 + 15 * (30 - today.reference.length)) * 7) / 10);
  await expect(result(page)).toContainText(`${score} points`);
  await expect(result(page)).toContainText('Guessed on the device');
  await expect(headline(page)).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Copy').click();
  await expect
    .poll(() => clipboard(page))
    .toContain(`Inkling #25 ${score}/1300\n⬛⬛⬛ 12 characters\n🟦`);
  const shared = await clipboard(page);
  expect(shared).not.toMatch(RegExp(`${today.word}|${today.reference}`, 'i'));
  expect(readChat(shared).results).toMatchObject([{ game: 'inkling', number: 25 }]);
  await button(page, 'Your record').click();
  await expect(page.getByRole('dialog').locator('dl').nth(1).locator('dd')).toHaveText([
    '100%',
    ...Array(2).fill(`${today.reference.length}`),
  ]);
  expect(asked.filter((url) => url.includes('/api'))).toEqual([]);
});

test('the model is asked for, and a download that is cut off carries on @cached', async ({
  page,
  site,
}) => {
  await page.goto(site.url + GAME);
  await laterFeaturesReady(page);
  expect(modelFiles(site)).toEqual([]);
  site.intercept = ({ url }, response) => {
    if (!url.includes('guesser-03')) return false;
    response.writeHead(200).end('half a part');
    return true;
  };
  await downloadButton(page).click();
  await expect(page.getByText('The download stopped.')).toBeVisible();
  await expectAccessible(page);
  site.intercept = undefined;
  await page.reload();
  await expect(downloadButton(page)).toContainText('the rest');
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', 3 * 256 * 1024);
  await download(page);
  expect(modelFiles(site)).toHaveLength(readParts().length);
});

test('offline: the daily, each constraint and the archive @cached', async ({ page, site }) => {
  await page.goto(site.url + GAME);
  await download(page);
  await laterFeaturesReady(page);
  await site.stop();
  await page.reload();
  await send(page, today.reference);
  await expect(page.locator('[data-result=won]')).toBeVisible();

  for (const [constraint, clue, why] of [
    ['no-vowels', 'vague', 'No A, E, I, O or U'],
    ['one-word', 'vague notion', 'Only one word'],
    ['twenty', 'vague vague vague vague', 'at most 20 characters'],
  ]) {
    await go(page, `${GAME}/practice/${constraint}`);
    const { word, reference } = await dealt(page, constraint);
    await send(page, clue);
    await expect(reason(page)).toContainText(why);
    await send(page, reference);
    await button(page, 'Play another').click();
    await expect(page.locator('[data-word]')).not.toHaveAttribute('data-word', word);
  }

  await go(page, `${GAME}/practice`);
  const { reference } = await dealt(page);
  // Whatever was dealt, these lead nowhere near it.
  for (const [spent, clue] of ['vaguely', 'perhaps', 'whereas'].entries()) {
    await expect(field(page)).toHaveAccessibleName(`Clue ${spent + 1} of 3`);
    await expectFits(page);
    await send(page, clue);
  }
  await expect(page.locator('.game-result .verdict')).toContainText(reference);

  await page.getByRole('link', { name: 'Archive', exact: true }).first().click();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^3\s*, not played/ }).click();
  await send(page, dailyPuzzle(bank, 3).reference);
  await result(page).locator('a.button', { hasText: 'Archive' }).click();
  await expect(page.getByRole('link', { name: /^3\s*, Solved/ })).toHaveAttribute('data-late');
  await go(page, `${GAME}/archive/26`);
  await expect(page.getByText('hasn’t come yet')).toBeVisible();
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('leaving while the guesses turn over loses nothing', async ({ page, site }) => {
    await page.goto(site.url + GAME);
    await download(page);
    await send(page, today.reference);
    await expect(page.locator('.turning')).toBeAttached();
    await go(page, '#/games');
    await go(page, GAME);
    await expect(page.locator('[data-result=won] q')).toHaveText(today.reference);
  });
});

test('Chromium, Firefox and Node rank the whole pool alike', async ({ page, site }) => {
  const firefox = findFirefox();
  test.skip(!firefox && process.env.REQUIRE_ALL_BROWSERS !== '1', 'Firefox is not installed.');
  const clues = [
    ...readClues('held-out')
      .slice(0, 40)
      .map(({ clue }) => clue),
    'strpd frcn hrs',
  ];
  const { rank } = createRanker(unpackModel(readParts()));
  const expected = clues.map((clue) => rank(clue).join());

  const assets = readdirSync(`${DIST}/assets`).sort();
  const files = [/^guesser-worker-/, /\.bin$/].flatMap((name) =>
    assets.filter((file) => name.test(file)),
  );
  // The site's own worker, spoken to as Comlink does.
  const script = `(async ([workerFile, ...parts], clues) => {
    const worker = new Worker('assets/' + workerFile, { type: 'module' });
    const call = (name, value) => new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data.value);
      worker.postMessage({ id: '', type: 'APPLY', path: [name], argumentList: [{ type: 'RAW', value }] });
    });
    await call('open', await Promise.all(parts.map(async (part) => (await fetch('assets/' + part)).blob())));
    const rankings = [];
    for (const clue of clues) rankings.push((await call('consider', clue)).ranking.join());
    return rankings;
  })(${JSON.stringify(files)}, ${JSON.stringify(clues)})`;

  await page.goto(site.url);
  expect(await page.evaluate(script)).toEqual(expected);
  const browser = await openFirefox(firefox);
  try {
    await browser.goto(site.url);
    expect(await browser.evaluate(script)).toEqual(expected);
  } finally {
    await browser.close();
  }
});
