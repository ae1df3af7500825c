import { expect } from './fixtures.ts';
import { agree } from './shelf.ts';

export const balance = (page) => page.locator('[data-balance]');
export const good = (page, item) => page.locator(`[data-item=${item}] button`);

export async function buy(page, item) {
  const before = await balance(page).textContent();
  await good(page, item).tap();
  await agree(page, 'Buy');
  await expect(balance(page)).not.toHaveText(before);
}
