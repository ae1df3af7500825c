import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../scripts/chromium.ts';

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
    // The whole browser draws a window and an address bar for each profile.
    launchOptions: chromiumOptions('chromium-headless-shell'),
  },
});
