import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

/** The first of these programs that is on PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The first of `preferred` or any Chromium on PATH, else Playwright's own, kept off the network. */
export const chromiumOptions = (...preferred: string[]): LaunchOptions => ({
  executablePath: onPath(...preferred, 'chromium', 'chromium-browser', 'google-chrome'),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ],
});
