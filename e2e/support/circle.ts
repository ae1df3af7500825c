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

export async function openTab(page, name) {
  const tab = page.locator('.circle-tabs').getByRole('link', { name });
  await tab.click();
  await expect(tab).toHaveAttribute('aria-current', 'page');
}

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

export const ADA = 'Sample Ada';
export const BO = 'Sample Bo';
export const SMALL_CHAT = `${ADA}: Tessera 359 3/6\n${BO}: Tessera 359 4/6\n${BO}: Wordle 2,015 X/6`;
export const SMALL_TABLE = [
  [ADA, 19],
  [BO, 17],
];

export async function startCircle(page, site, chat = SMALL_CHAT) {
  await page.goto(`${site.url}#/circle`);
  await pasteChat(page, chat);
  await addFound(page);
}

/** Notes every text that is drawn on a canvas from now on, in `window.written`. */
export const noteDrawnText = (page) =>
  page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
