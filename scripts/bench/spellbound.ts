// Times a new Spellbound board in Chromium with the CPU slowed 4x. Build the site first.
// Usage: npx tsx scripts/bench/spellbound.ts
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { packageRoot } from '../../src/build/package-root.ts';
import { chromiumOptions } from '../chromium.ts';
import { serveFolders } from '../static-server.ts';

const SLOWDOWN = 4;
const VISITS = 5;
const BOARDS_A_VISIT = 12;

/** From a click until a frame with the new letters has been drawn. */
function timeClick(page: Page, selector: string): Promise<number> {
  return page.evaluate(async (control) => {
    const old = document.querySelector('.hive');
    const start = performance.now();
    document.querySelector<HTMLElement>(control)!.click();
    while ([old, null].includes(document.querySelector('.hive'))) {
      await new Promise(requestAnimationFrame);
    }
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - start;
  }, selector);
}

function spread(times: number[]): Record<string, number> {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Math.round(sorted[Math.floor(share * (times.length - 1))]!);
  return { boards: times.length, 'median ms': at(0.5), '90th ms': at(0.9), 'worst ms': at(1) };
}

const server = await serveFolders({ '/': join(packageRoot, 'dist') });
const browser = await chromium.launch(chromiumOptions());
const [first, later]: [number[], number[]] = [[], []];
for (let visit = 0; visit < VISITS; visit++) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.goto(`${server.origin}/#/games/spellbound`, { waitUntil: 'networkidle' });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  first.push(await timeClick(page, 'a[href$="spellbound/practice"]'));
  for (let board = 0; board < BOARDS_A_VISIT; board++) {
    await page.waitForTimeout(100);
    later.push(await timeClick(page, '.spell-tools .button:last-child'));
  }
  await page.close();
}
await browser.close();
await server.stop();
console.table({ 'the first of a visit': spread(first), 'New board': spread(later) });
