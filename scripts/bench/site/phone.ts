import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext, CDPSession, Page } from '@playwright/test';

export const CPU_SLOWDOWN = 4;

export const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export interface Phone {
  context: BrowserContext;
  page: Page;
  devtools: CDPSession;
  slowDown(rate?: number): Promise<unknown>;
}

/** A new window keeps Chromium busy with its own address bar for a second or two. */
export async function untilIdle(browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async (): Promise<number> => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  let before: number;
  do {
    before = await cpuSeconds();
    await sleep(200);
  } while (Math.abs((await cpuSeconds()) - before) > 0.025);
  await session.detach();
}

/** A new profile with a phone's screen. */
export async function newPhone(
  browser: Browser,
  reducedMotion: 'reduce' | 'no-preference' = 'no-preference',
): Promise<Phone> {
  const viewport = { width: 360, height: 640 };
  const context = await browser.newContext({ viewport, hasTouch: true, reducedMotion });
  // tsx wraps named functions in this helper, those that are sent to the page included.
  await context.addInitScript('globalThis.__name = (fn) => fn');
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const slowDown = (rate = CPU_SLOWDOWN): Promise<unknown> =>
    devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await untilIdle(browser);
  return { context, page, devtools, slowDown };
}

/** Opens a site, and waits until its first visit has nothing left to do. */
export async function settleIn({ page }: Phone, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForLoadState('networkidle');
}
