import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf } from '../../src/games/ring/rules/puzzle.ts';
import { expect, ROOT } from './fixtures.ts';
import { button } from './game.ts';

const ringsIn = (name) =>
  [5, 6, 7].flatMap((size) => JSON.parse(readFileSync(join(ROOT, `${name}-${size}.json`), 'utf8')));

export const soloRings = ringsIn('src/games/ring/puzzles/solo');
const roomRings = ringsIn('src/server/ring/puzzles');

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
  // Typed from inside the page, as two round trips for each of so many letters are slow.
  await grid(page).evaluate(async (el, answer) => {
    for (let gap; (gap = el.querySelector('[aria-selected][aria-label*=blank]'));) {
      const key = answer[gap.dataset.cell];
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await new Promise((done) => setTimeout(done));
    }
  }, answer);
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

/** Searches a built site for every board, by its answers and by its clues. */
export function expectOnlySoloRings(folder) {
  const bare = (text) => text.replace(/\\u[\da-f]{4}|[^\w,#]/gi, '');
  const site = bare(
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.(js|json|html|txt|map)$/.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join(''),
  );
  const boardsOf = (rings) => rings.flatMap(({ boards }) => boards);
  const cluesOf = (rings) => boardsOf(rings).flatMap(({ clues }) => clues.map(({ text }) => text));
  const grids = (rings) => boardsOf(rings).filter(({ rows }) => site.includes(rows.join()));
  const found = (clues) => clues.filter((clue) => site.includes(`text${bare(clue)},`));
  const solo = cluesOf(soloRings);
  expect(grids(soloRings)).toHaveLength(5 * (5 + 6 + 7));
  expect(found(solo)).toEqual(solo);
  expect(grids(roomRings)).toEqual([]);
  const shipped = new Set(solo.map(bare));
  expect(found(cluesOf(roomRings).filter((clue) => !shipped.has(bare(clue))))).toEqual([]);
}
