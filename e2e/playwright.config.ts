import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../scripts/chromium.ts';

// The whole browser draws a window and an address bar for each profile.
const launchOptions = chromiumOptions('chromium-headless-shell');
// A test's page is gone before optimised code has paid for its compiling, and no GPU is needed.
launchOptions.args.push('--js-flags=--no-opt --no-maglev --single-threaded', '--disable-gpu');

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  // Tests spend some of their time waiting, so two cores keep three busy.
  workers: 3,
  forbidOnly: !!process.env.CI,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    permissions: ['clipboard-read', 'clipboard-write'],
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions,
  },
});
