import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';

/** Starts watching the renderers' memory, and gives what reads the largest growth since. */
export async function watchMemory(browser: Browser): Promise<() => number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const folders = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => `/proc/${id}`)
    .filter(existsSync);
  if (folders.length === 0) return () => NaN;
  const peak = (folder: string): number =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`${folder}/status`, 'utf8'))?.[1] ?? 0) / 1000;
  // This sets each process's peak back to its present size.
  for (const folder of folders) writeFileSync(`${folder}/clear_refs`, '5');
  const before = folders.map(peak);
  return () => Math.max(...folders.map((at, n) => (existsSync(at) ? peak(at) - before[n]! : 0)));
}
