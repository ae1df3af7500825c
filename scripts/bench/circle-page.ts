// Times the built site reading an export in Chromium, from choosing the file to the preview, and
// then adding it. Each case has a browser of its own, so that its peak memory is that case's.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { addDays, localDay } from '../../src/core/calendar.ts';
import { sampleChat } from '../../test/features/circle/fixtures/sample-chat.ts';
import { chromiumOptions } from '../chromium.ts';
import { serveFolders } from '../static-server.ts';

const MB = 1_000_000;
const TARGET = { seconds: 2, memory: 200 };

const today = localDay(new Date());
const year = sampleChat(addDays(today, -350), today).text;
const copies = (megabytes: number): string[] =>
  Array<string>(Math.ceil((megabytes * MB) / Buffer.byteLength(year))).fill(year);

const CASES: Record<string, () => string | Uint8Array> = {
  '6 players, a tenth': () => copies(2).join(''),
  '6 players': () => copies(20).join(''),
  '6 players, zipped': () => zipSync({ '_chat.txt': strToU8(copies(20).join('')) }),
  'a crowd, no result twice': () =>
    copies(20)
      .map((text, n) => text.replaceAll(' - ', ` - G${n} `))
      .join(''),
};

/** The largest resident size that any renderer has reached, workers included. Linux only. */
async function peakMemory(browser: Browser): Promise<number> {
  if (process.platform !== 'linux') return NaN;
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) =>
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]),
    );
  return (Math.max(...peaks) * 1024) / MB;
}

/** From `event` until `selector` is in the page: the time, and the longest pause of the main thread. */
function watch(
  page: Page,
  event: string,
  selector: string,
): Promise<{ ms: number; pause: number }> {
  return page.evaluate(`new Promise((done) => addEventListener('${event}', () => {
    const began = performance.now();
    let [last, pause, seen] = [began, 0, 0];
    const timer = setInterval(() => {
      const now = performance.now();
      [last, pause] = [now, Math.max(pause, now - last)];
      if (!document.querySelector('${selector}') || ++seen < 3) return;
      clearInterval(timer);
      done({ ms: now - began, pause });
    }, 8);
  }, { capture: true, once: true }))`);
}

const folder = mkdtempSync(join(tmpdir(), 'circle-bench-'));
const server = await serveFolders({ '/': join(import.meta.dirname, '../../dist') });
const rows: Record<string, Record<string, string | number>> = {};
try {
  for (const [name, content] of Object.entries(CASES)) {
    const file = join(folder, 'chat');
    writeFileSync(file, content());
    const browser = await chromium.launch(chromiumOptions());
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${server.origin}/#/circle`);
    await page.waitForSelector('textarea');
    await page.waitForTimeout(1000);
    const idle = await peakMemory(browser);
    const [reading] = await Promise.all([
      watch(page, 'change', '.figures'),
      page.locator('[type=file]').setInputFiles(file),
    ]);
    const memory = (await peakMemory(browser)) - idle;
    const results = await page.locator('.figures dd').first().innerText();
    const [adding] = await Promise.all([
      watch(page, 'submit', '.standings'),
      page.locator('form .primary').click(),
    ]);
    await browser.close();
    if (reading.ms > TARGET.seconds * 1000 || memory > TARGET.memory) process.exitCode = 1;
    rows[name] = {
      results,
      'read, ms': Math.round(reading.ms),
      'longest pause': Math.round(reading.pause),
      'MB more': Math.round(memory),
      'add, ms': Math.round(adding.ms),
      'its longest pause': Math.round(adding.pause),
    };
  }
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
console.log(`Reading 20 MB in the page. Target: ${TARGET.seconds} s and ${TARGET.memory} MB.`);
console.table(rows);
