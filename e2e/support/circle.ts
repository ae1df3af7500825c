import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });

export const chooseFile = (page, name, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

export async function pasteChat(page, text) {
  await page.getByLabel('Paste the chat').fill(text);
  await button(page, 'Read it').click();
}

export async function addFound(page) {
  await button(page, /^Add [\d,]+ results?$/).click();
  await expect(page.locator('.standings')).toBeVisible();
}

export const openTab = (page, name) =>
  page.locator('.circle-tabs').getByRole('link', { name }).click();

export const openAdd = (page) => page.getByRole('link', { name: 'Add results' }).click();

/** The season table as `[player, total]` rows. */
export const tableRows = (page) =>
  page
    .locator('.standings tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.querySelector('bdi').textContent,
        Number(row.querySelector('.season-total').textContent.replace(',', '')),
      ]),
    );

export const expectTable = (page, rows) => expect.poll(() => tableRows(page)).toEqual(rows);

export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}
