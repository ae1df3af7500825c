// Captures the manifest's screenshots from dist/: npm run build && npx tsx scripts/media/screenshots.ts
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import sharp from 'sharp';
import { SCREENSHOTS } from '../../src/build/media/files.ts';
import { packageRoot } from '../../src/build/package-root.ts';
import { chromiumOptions } from '../chromium.ts';
import { serveFolders } from '../static-server.ts';
import { commitMedia } from './commit.ts';

/** Puzzle 1 is long past, so these give no coming word away. */
const DAY = '2026-01-01T12:00:00';
const GUESSES = ['stone', 'clone', 'woven'];

async function capture(
  browser: Browser,
  url: string,
  width: number,
  height: number,
): Promise<Buffer> {
  const deviceScaleFactor = width < height ? 2 : 1;
  const viewport = { width: width / deviceScaleFactor, height: height / deviceScaleFactor };
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor,
    locale: 'en-GB',
    reducedMotion: 'reduce',
  });
  await page.clock.install({ time: DAY });
  await page.goto(url);
  await page.locator('.cover button').click();
  await page.locator('.note button').click();
  for (const [row, word] of GUESSES.entries()) {
    await page.keyboard.type(word);
    await page.keyboard.press('Enter');
    await page.locator(`[data-board] > :nth-child(${row + 2})[data-current]`).waitFor();
  }
  await page.locator(':root[data-fonts]').waitFor();
  await page.mouse.move(0, 0);
  return sharp(await page.screenshot({ animations: 'disabled' }))
    .webp({ quality: 88 })
    .toBuffer();
}

const server = await serveFolders({ '/': join(packageRoot, 'dist') });
const browser = await chromium.launch(chromiumOptions());
try {
  const files: Record<string, Buffer> = {};
  for (const { file, width, height } of Object.values(SCREENSHOTS)) {
    files[file] = await capture(browser, server.origin, width, height);
  }
  await commitMedia(files);
} finally {
  await browser.close();
  await server.stop();
}
