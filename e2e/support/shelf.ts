import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { unpackWords } from '../../src/core/word-pack.ts';
import { expect, ROOT, TODAY } from './fixtures.ts';

/** Playwright's own loader cannot follow the source's imports of JSON. */
export const importSource = (path) => tsImport(`../../src/${path}`, import.meta.url);

const { catalogOf } = await importSource('catalog.ts');
export const catalog = catalogOf({ name: 'Tessera', startDate: '2026-01-01', tries: 6 }).slice(1);
export const { readChat } = await importSource('package/circle.ts');

/** Every word of the shared dictionary. */
export const accepted = unpackWords(
  readFileSync(join(ROOT, 'src/games/hunt/data/accepted.txt'), 'utf8'),
);

/** A file of a game's `data` folder. */
export const gameData = (id, name) =>
  JSON.parse(readFileSync(join(ROOT, 'src/games', id, 'data', `${name}.json`), 'utf8'));

/** Holds every tab's clock this many seconds after noon, so a slow machine runs no timer out. */
export const setClock = (page, seconds) =>
  page.context().clock.setFixedTime(Date.parse(`${TODAY}T12:00:00Z`) + seconds * 1000);

export const verdict = (page) => page.locator('.pad-verdict');

export const headline = (page) => page.locator('.game-result h2');

/** Answers a game's question before a round is ended early. */
export const agree = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

/** The whole board is in view at once, with no key under the tabs. */
export async function expectNoScrolling(page) {
  const overflow = () =>
    page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
  for (const [width, height] of [
    [320, 568],
    [640, 360],
    [1280, 800],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(overflow, { message: `${width} by ${height}` }).toEqual([0, 0]);
  }
}
