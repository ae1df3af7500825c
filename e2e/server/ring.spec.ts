import { join } from 'node:path';
import { BUILT_SERVER } from '../../scripts/server/process.ts';
import { answerOf } from '../../src/games/ring/rules/puzzle.ts';
import { expectAccessible } from '../support/access.ts';
import { button, message } from '../support/game.ts';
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
} from '../support/ring.ts';
import { cuttable, joinRoom, openRoom, PHONE, puzzleOf, skip } from '../support/rooms.ts';
import { expect, test } from '../support/server.ts';
import { agree, expectNoScrolling } from '../support/shelf.ts';
import { REST_MS } from '../support/touch.ts';

test.describe.configure({ timeout: 360_000 });

const NAMES = ['Ann', '<b>Bo</b>', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const callButton = (page) => button(page, 'Call the turn');

/** A script can fill a board so fast that its next press is taken for half of a double tap. */
async function pressReady(page) {
  await page.waitForTimeout(REST_MS);
  await button(page, 'Ready').click();
}

/** Seats a player at each page, and starts a round with no timer. */
async function startRound(world, pages, size) {
  const [captain, ...others] = pages;
  const code = await openRoom(captain, world, '#/games/ring', NAMES[0]);
  await captain.getByLabel(size).check();
  await captain.getByLabel('Off').check();
  await expect(captain.getByText('turns every')).toBeHidden();
  for (const [n, page] of others.entries()) await joinRoom(page, world, code, NAMES[n + 1]);
  await button(captain, 'Start').click();
  for (const [board, page] of pages.entries()) await expectBoard(page, board);
  return { code, ring: (await puzzleOf(world, code)).ring };
}

/** Collects all that the server says to a page, by socket or otherwise. */
function overhear(page) {
  const heard = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(payload)),
  );
  page.on('response', async (response) => {
    if (response.url().includes('/api/')) heard.push(await response.text().catch(() => ''));
  });
  return () => heard.join('\n');
}

const quoted = (text) => JSON.stringify(text);

/** Which of a ring's answers, meta words and covered clues are in a text. */
function secretsIn(text, ring) {
  const words = ring.boards.flatMap(({ rows }, board) =>
    entriesOn(ring, board).map((entry) => answerOf(rows, entry)),
  );
  const covered = ring.boards.flatMap(({ clues }) => clues.filter(({ opens }) => opens));
  // A few answers are also words of the protocol.
  const everyday = ['here', 'away', 'left', 'open', 'used', 'out', 'ring', 'ready', 'room', 'won'];
  return [
    ...[...words, ...ring.metas.map(({ word }) => word), ring.theme]
      .filter((word) => !everyday.includes(word))
      .filter((word) => text.replace(/"\w+":/g, '').includes(quoted(word))),
    ...ring.boards.map(({ rows }) => rows.join('')).filter((answers) => text.includes(answers)),
    ...covered.map((clue) => clue.text).filter((clue) => text.includes(quoted(clue))),
  ];
}

test('the server’s site holds none of the rooms’ rings', () =>
  expectOnlySoloRings(join(BUILT_SERVER, 'site')));

test('one player in a room: a timed turn, and guesses to the end', async ({ world, page }) => {
  const code = await openRoom(page, world, '#/games/ring', 'Ann');
  await button(page, 'Start').click();
  await expectBoard(page, 0);
  const { ring } = await puzzleOf(world, code);
  await skip(world, 61);
  await page.keyboard.press('q');
  await expectBoard(page, 1);
  for (const [meta, { word }] of ring.metas.entries()) {
    await guessMeta(page, meta, word);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(headline(page)).toHaveText('The ring is closed');
  await page.goto(`${world.home}#/games/ring`);
  await expect(async () => {
    await page.keyboard.press('Escape');
    await button(page, 'Your record').click();
    await expect(page.getByRole('row', { name: /^5×5 1 1 1:/ })).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test('two players and a television, with nothing told before its time', async ({
  world,
  newProfile,
}) => {
  const [ann, bo] = await Promise.all([newProfile(PHONE), newProfile(PHONE)]);
  const tv = await newProfile({ ...PHONE, viewport: { width: 1280, height: 720 } });
  const [annHeard, tvHeard] = [ann, tv].map(overhear);
  const line = await cuttable(bo);
  const { code, ring } = await startRound(world, [ann, bo], 'Fives');
  await tv.goto(`${world.home}#/room/${code}/screen`);
  await expect(tv.locator('[data-room-code]')).toHaveText(code);
  await expect(tv.locator('.ring-holders')).toHaveText([...NAMES.slice(0, 2), '', '', '']);
  await expectAccessible(tv);
  await expectNoScrolling(ann);

  await guessMeta(bo, 0, 'z'.repeat(ring.metas[0].word.length));
  await expect(message(ann, '<b>Bo</b> guessed wrong.')).toBeVisible();
  await bo.getByRole('button', { name: /Metas$/ }).click();
  await expect(bo.getByRole('dialog')).toContainText('out of guessing');
  await bo.keyboard.press('Escape');
  expect(annHeard()).toContain(quoted(ring.boards[0].clues.find(({ opens }) => !opens).text));
  expect(secretsIn(annHeard(), ring)).toEqual([]);

  // Bo's wrong letter and his doubt are made in a tunnel, and reach Ann with his board.
  const [first] = entriesOn(ring, 1)[0].cells;
  const [right, wrong] = [ring.boards[1].rows.join('')[first], 'q'];
  await line.cut();
  await cell(bo, first).click();
  await bo.keyboard.press(right === wrong ? 'z' : wrong);
  await cell(bo, first).click();
  await button(bo, 'Suspect').click();
  await pressReady(bo);
  line.mend();
  await expect(ann.getByText('1 of 2 ready')).toBeVisible();
  await pressReady(ann);
  await expectBoard(ann, 1);
  await expect(cell(ann, first)).toHaveAccessibleName(/: [QZ], suspect/);
  await cell(ann, first).click();
  await ann.keyboard.press('Backspace');

  // Boards 2 and 3 are finished and leave; so do 4 and 5; and then both share the first.
  for (const [annGets, boGets] of [
    [3, 4],
    [0, 0],
  ]) {
    await Promise.all([ann, bo].map((page) => fillBoard(page, ring)));
    await pressReady(bo);
    await expect(ann.getByText('1 of 2 ready')).toBeVisible();
    await pressReady(ann);
    await expectBoard(ann, annGets);
    await expectBoard(bo, boGets);
  }
  await expect(bo.getByText('Helping Ann')).toBeVisible();
  await bo.reload();
  await fillBoard(bo, ring);
  await expect(grid(ann).locator('[aria-label*=blank]')).toHaveCount(0);
  await expect(tv.locator('[data-finished]')).toHaveCount(4);
  expect(secretsIn(annHeard(), ring)).toContain(ring.boards[1].rows.join(''));
  expect(secretsIn(tvHeard(), ring)).toEqual([]);

  await pressReady(bo);
  await pressReady(ann);
  for (const page of [ann, bo, tv]) await expect(headline(page)).toHaveText('The ring is closed');
  await expect(ann.locator('.ring-cards li').last()).toContainText(
    /one wrong guess.*1 wrong letter passed on/,
  );
  await expect(ann.locator('.ring-best dd')).toHaveText([1, 0, 1, 0, 1].map((seat) => NAMES[seat]));
  await expectAccessible(ann);
});

test('seven players, an uncovered clue, and a captain who leaves', async ({
  world,
  newProfile,
}) => {
  const pages = await Promise.all(NAMES.map(() => newProfile(PHONE)));
  const { ring } = await startRound(world, pages, 'Sevens');
  const [ann, bo, ...rest] = pages;
  const covered = coveredClue(ring, 'letter');
  const clueOf = (seat) => clueButton(pages[seat], covered.entry);
  await expect(clueOf(covered.board)).toContainText(/Opens when letter \d of/);
  await expect(callButton(bo)).toBeHidden();
  await fillBoard(pages[covered.opens.letter[0]], ring);
  await skip(world, 9);
  await callButton(ann).click({ force: true });
  // The board before the finished one skips it, and its player helps.
  const finished = covered.opens.letter[0];
  const before = (board) => (board + 6) % 7;
  const holder = before(covered.board) === finished ? before(finished) : before(covered.board);
  await expectBoard(pages[holder], covered.board);
  await expect(clueOf(holder)).toContainText(covered.text);

  await guessMeta(ann, 0, ring.metas[0].word);
  await expect(message(bo, `Ann guessed ${ring.metas[0].word.toUpperCase()}.`)).toBeVisible();
  await ann.locator('.band-actions button').last().click();
  await agree(ann, 'Leave');
  await expect(ann.getByRole('dialog')).toHaveCount(1);
  await agree(ann, 'Leave');
  await expect(callButton(bo)).toBeVisible();
  const old = await grid(bo).elementHandle();
  for (const page of [...rest, bo]) await button(page, 'Ready').click();
  await expect.poll(() => old.evaluate((el) => el.isConnected)).toBe(false);

  for (const [n, page] of [bo, ...rest].entries())
    await guessMeta(page, n + 1, ring.metas[n + 1].word);
  for (const page of [bo, ...rest]) await expect(headline(page)).toHaveText('The ring is closed');
  await expect(bo.locator('.ring-tiles tbody th')).toHaveText(NAMES);
  await expectAccessible(bo);
});
