import { expect } from '@playwright/test';
import { dailyPuzzle, puzzleOf } from '../../src/games/inkling/rules/bank.ts';
import { gameData } from './shelf.ts';
import { button } from './game.ts';

export const bank = gameData('inkling', 'puzzles');
export const today = dailyPuzzle(bank, 25);

export const field = (page) => page.getByRole('textbox', { name: /^Clue \d of 3$/ });
export const reason = (page) => page.locator('.inkling-form [role=alert]');
export const newestGuesses = (page) => page.locator('.inkling-try').first().locator('[data-guess]');
export const downloadButton = (page) => page.getByRole('button', { name: /^Download the/ });

export async function send(page, clue) {
  await field(page).fill(clue);
  await button(page, 'Send').click();
}

export async function download(page) {
  await downloadButton(page).click();
  await expect(field(page)).toBeFocused({ timeout: 60_000 });
}

/** The practice puzzle that is on the board. */
export async function dealt(page, constraint) {
  await expect(page.locator('.inkling-constraints [aria-current]')).toHaveAttribute(
    'href',
    RegExp(`${constraint ?? 'practice'}/?$`),
  );
  const word = await page.locator('[data-word]').getAttribute('data-word');
  return puzzleOf(
    bank.practice.find((row) => row.startsWith(`${word}|`)),
    constraint,
  );
}
