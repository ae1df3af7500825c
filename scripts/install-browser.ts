// Makes sure that there is a Chromium: the one on PATH, else Playwright's, else the system package.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions, onPath } from './chromium.ts';

const DOWNLOAD_LIMIT_MS = 240_000;

const hasBrowser = (): boolean =>
  existsSync(chromiumOptions().executablePath ?? chromium.executablePath());

function run(command: string, timeout?: number): void {
  spawnSync(command, { shell: true, stdio: 'inherit', timeout });
}

if (!hasBrowser()) run('npx playwright install chromium', DOWNLOAD_LIMIT_MS);

if (!hasBrowser() && onPath('apt-get')) {
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo '}env DEBIAN_FRONTEND=noninteractive apt-get`;
  run(`${apt} update && ${apt} install -y chromium`);
}

if (!hasBrowser()) {
  console.error('No Chromium could be installed. Put chromium or google-chrome on PATH.');
  process.exit(1);
}
