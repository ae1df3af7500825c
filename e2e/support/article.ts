import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { serveFolders } from '../../scripts/static-server.ts';
import { scratchFolder } from './game-folders.ts';
import { printedCode } from './manual.ts';

/** Opens an article on another site, which holds the game by the manual's snippet. */
export async function openArticle(page, gameUrl, edit = (snippet) => snippet) {
  const snippet = printedCode('docs/embedding.md', '## The snippet');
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
