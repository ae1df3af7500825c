import { expect } from '@playwright/test';
import { go, scoredRows, tiles } from '../support/game.ts';

export const boardReady = (page) => tiles(page).first().waitFor({ state: 'attached' });

export async function visit(page, site, route = '') {
  await page.goto(site.url + route);
  await boardReady(page);
}

export const expectRows = (page, words) => expect.poll(() => scoredRows(page)).toEqual(words);

export const expectResult = (page, status) =>
  expect(page.locator('[data-result]')).toHaveAttribute('data-result', status);

/** The letters that wait in the current row. */
export const expectDraft = (page, letters) =>
  expect(page.locator('[data-board] [data-state=typed]')).toHaveText([...letters]);

/** Stats shows these figures for the player's own daily games. Ends on Today. */
export async function expectStats(page, figures) {
  await go(page, '#/stats');
  await page.locator('[data-stat=played]').waitFor();
  const removeSamples = page.getByRole('button', { name: 'Remove sample games' });
  if (await removeSamples.count()) await removeSamples.click();
  for (const [name, value] of Object.entries(figures)) {
    await expect(page.locator(`[data-stat=${name}]`), name).toHaveText(String(value));
  }
  await go(page, '#/');
}

/** A same-origin page that runs none of the game, for setting up or inspecting its storage. */
export const visitStorageOnly = (page, site) => page.goto(`${site.url}icons/favicon.svg`);
