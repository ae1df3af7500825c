import { expectAccessible } from './support/access.ts';
import { DIST, expect, test } from './support/fixtures.ts';
import { button, clipboard, laterFeaturesReady, message } from './support/game.ts';
import {
  cell,
  clueButton,
  coveredClue,
  entriesOn,
  expectBoard,
  expectOnlySoloRings,
  fillBoard,
  grid,
  guessMeta,
  headline,
  soloRings,
} from './support/ring.ts';
import { agree, expectNoScrolling, readChat, setClock } from './support/shelf.ts';

test.describe.configure({ timeout: 240_000 });

const five = soloRings[0];
const seven = soloRings.find(({ size }) => size === 7);

async function start(page, site, slug) {
  await setClock(page, 0);
  await page.goto(`${site.url}#/games/ring/${slug}`);
  await button(page, 'Start').tap();
  await expectBoard(page, 0);
}

async function turn(page) {
  const old = await grid(page).elementHandle();
  // A second press within a moment is taken for half of a double tap.
  await expect(async () => {
    await button(page, 'Turn the ring').tap();
    expect(await old.evaluate((el) => el.isConnected)).toBe(false);
  }).toPass({ intervals: [200] });
}

test('the fives offline, past a wrong guess and a reload, to a text that Circle reads @cached', async ({
  page,
  site,
}) => {
  await setClock(page, 0);
  await page.goto(`${site.url}#/games/ring`);
  await expect(page.locator('.ring-stones a')).toHaveCount(15);
  await expect(button(page, 'Open a room')).toHaveCount(0);
  await expectAccessible(page);
  await laterFeaturesReady(page);
  await site.stop();
  await page.reload();
  await page.getByRole('link', { name: 'Fives, no. 1' }).tap();
  await button(page, 'Start').tap();
  await expectBoard(page, 0);

  const [first, second] = five.metas.map(({ word }) => word);
  await guessMeta(page, 0, `${first}s`);
  await expect(page.getByRole('dialog')).toContainText(`That word has ${first.length} letters.`);
  await page.getByLabel('Your guess').fill(first.toUpperCase());
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: '1/5 Metas' })).toBeVisible();
  await guessMeta(page, 1, 'z'.repeat(second.length));
  await expect(message(page, 'That’s not it.')).toBeVisible();

  const covered = coveredClue(five, 'letter');
  const clue = clueButton(page, covered.entry);
  for (let board = 0; board < 5; board++) {
    await expectBoard(page, board);
    if (board === covered.board) await expect(clue).toContainText(/Opens when letter \d of/);
    // The covered clue's board is left for the second lap.
    else await fillBoard(page, five);
    await turn(page);
  }
  await expectBoard(page, covered.board);
  await expect(clue).toContainText(covered.text);
  await fillBoard(page, five);
  await setClock(page, 100);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('1:40');
  await turn(page);

  await expect(headline(page)).toHaveText('The ring is closed');
  await expect(page.locator('.game-result')).toContainText(`Theme: ${five.theme}`);
  await expectAccessible(page);
  await button(page, 'Copy').tap();
  const text = await clipboard(page);
  expect(text).toContain('Tessera Ring #25 5/5\n🟨🟩🟩🟩🟩 1:40 · Grade A+');
  expect(readChat(text).results).toMatchObject([{ game: 'ring', number: 25, tries: 5, outOf: 5 }]);
  await page.getByRole('link', { name: 'All rings' }).tap();
  await expect(page.getByRole('link', { name: 'Fives, no. 1: Grade A+' })).toBeVisible();
  await button(page, 'Your record').tap();
  await expect(page.getByRole('row', { name: '5×5 1 1 1:40' })).toBeVisible();
});

test('the sevens by touch and by key, in each size, until time is up', async ({ page, site }) => {
  await start(page, site, '7-1');
  await expectAccessible(page);
  const answer = seven.boards[0].rows.join('');
  const { cells } = entriesOn(seven, 0).at(-1);
  await cell(page, cells[1]).tap();
  await cell(page, cells[1]).tap();
  await expect(page.locator('.ring-clue b')).toHaveText(/D$/);
  await button(page, answer[cells[1]].toUpperCase()).tap();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press(answer[cells[0]]);
  await expect(cell(page, cells[2])).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('q');
  await page.keyboard.press('Backspace');
  await expect(cell(page, cells[2])).toHaveAccessibleName(/blank/);
  await page.keyboard.press(answer[cells[2]] === 'q' ? 'z' : 'q');
  await cell(page, cells[0]).tap();
  await button(page, 'Suspect').tap();
  await expect(cell(page, cells[0])).toHaveAccessibleName(/suspect/);

  for (const size of ['Cosy', 'Compact', 'Normal']) {
    await button(page, 'Options').tap();
    await page.getByLabel(size).check();
    await page.keyboard.press('Escape');
    await expect(page.locator('.ring-clues')).toBeVisible({ visible: size !== 'Normal' });
    expect((await cell(page, cells[0]).boundingBox()).width).toBeGreaterThanOrEqual(24);
    await expectNoScrolling(page);
  }
  await turn(page);
  await expect(message(page, 'No new words locked.')).toBeVisible();
  await guessMeta(page, 6, seven.metas[6].word);
  await expect(page.getByRole('button', { name: '1/7 Metas' })).toBeVisible();
  await setClock(page, 420);
  await expect(headline(page)).toHaveText('Time’s up');
  await expect(page.locator('.game-result')).toContainText('1 of 7 meta words in 7:00');
  await expect(page.locator('.ring-cards')).toContainText('1 wrong letter passed on');
});

test('a timer turns the ring, and a game that is given up can be played again', async ({
  page,
  site,
}) => {
  await setClock(page, 0);
  await page.goto(`${site.url}#/games/ring/6-1`);
  await page.getByLabel('45 s').check();
  await expectAccessible(page);
  await button(page, 'Start').dblclick();
  await expectBoard(page, 0);
  await setClock(page, 46);
  await expectBoard(page, 1);
  await button(page, 'Options').tap();
  await agree(page, 'Give up');
  await expect(page.getByRole('dialog')).toContainText('without a grade');
  await agree(page, 'Give up');
  await expect(headline(page)).toHaveText('Left unfinished');
  await button(page, 'Play it again').tap();
  await button(page, 'Start').tap();
  await expectBoard(page, 0);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('0:00');
});

test('the built site holds the solo rings, and none of the rooms’', () =>
  expectOnlySoloRings(DIST));
