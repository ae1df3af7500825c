import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { serveFolders } from '../../scripts/static-server.ts';
import { scratchFolder } from './game-folders.ts';
import { printedCode } from './manual.ts';

const usual = chromiumOptions();

/** Those of Playwright's list that would reach beyond loopback or unsettle a test. */
const STILL_OFF = `AimEnabled DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable
  HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
  PreconnectToSearch SkipListAccountsWithoutGaiaCookies`.split(/\s+/);

/**
 * Chromium gives a frame storage of its own for each site around it. Playwright's list of disabled
 * features turns that off, which leaves a frame none, so this list takes its place.
 */
export const WITH_FRAME_STORAGE = {
  ...usual,
  args: [...usual.args, `--disable-features=${STILL_OFF.join()}`],
};

/** Opens an article on another site, which holds the game by the manual's snippet. */
export async function openArticle(page, gameUrl, edit = (snippet) => snippet) {
  const snippet = printedCode('docs/makers/embedding.md', '## The snippet');
  const dir = scratchFolder();
  writeFileSync(
    join(dir, 'index.html'),
    `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">
    <h1>News</h1>${edit(snippet).replace('https://example.org/game/', gameUrl)}`,
  );
  const server = await serveFolders({ '/': dir });
  page.once('close', server.stop);
  await page.goto(server.origin.replace('127.0.0.1', 'localhost'));
  const game = page.frameLocator('iframe');
  await expect(game.locator('[data-board]')).toBeVisible();
  return game;
}
