import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf } from '../../src/games/ring/rules/puzzle.ts';
import { expect, ROOT } from './fixtures.ts';
import { button } from './shelf.ts';

const ringsIn = (name) =>
  [5, 6, 7].flatMap((size) => JSON.parse(readFileSync(join(ROOT, `${name}-${size}.json`), 'utf8')));

export const soloRings = ringsIn('src/games/ring/puzzles/solo');
export const roomRings = ringsIn('src/server/ring/puzzles');

export const headline = (page) => page.locator('.verdict h2');
export const grid = (page) => page.locator('.ring-grid:not(.leaving)');
export const cell = (page, at) => grid(page).locator(`[data-cell="${at}"]`);
export const clueButton = (page, entry) => page.locator('.ring-clues button').nth(entry);

export const heldBoard = async (page) =>
  Number((await grid(page).getAttribute('aria-label')).slice(-1)) - 1;

export const expectBoard = (page, board) =>
  expect(grid(page)).toHaveAttribute('aria-label', `Board ${board + 1}`);

/** Types the right letter wherever the cursor leads, until the board in hand is full. */
export async function fillBoard(page, ring) {
  const answer = ring.boards[await heldBoard(page)].rows.join('');
  const nextGap = () =>
    grid(page).evaluate((el) => {
      const gap = el.querySelector('[aria-selected][aria-label*=blank]');
      return gap && Number(gap.dataset.cell);
    });
  for (let at = await nextGap(); at !== null; at = await nextGap())
    await page.keyboard.press(answer[at]);
  await expect(grid(page).locator('[aria-label*=blank]')).toHaveCount(0);
}

/** The first clue of a ring that waits for `kind`, with its board and its entry's index. */
export const coveredClue = (ring, kind) =>
  ring.boards
    .flatMap(({ clues }, board) => clues.map((clue, entry) => ({ ...clue, board, entry })))
    .find(({ opens }) => opens && kind in opens);

export const entriesOn = (ring, board) => entriesOf(ring.boards[board].rows);

export async function guessMeta(page, meta, word) {
  await page.getByRole('button', { name: /Metas$/ }).click();
  await page
    .getByRole('dialog')
    .getByLabel(`Guess meta word ${meta + 1}`)
    .click();
  await page.getByLabel('Your guess').fill(word);
  await button(page.getByRole('dialog'), 'Guess').click();
}
