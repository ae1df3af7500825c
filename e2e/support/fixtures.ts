import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { serveFolders } from '../../scripts/static-server.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const DIST = join(ROOT, 'dist');
export const SUB_PATH = '/some/where/';
export const TODAY = '2026-12-25';

/** Collects what no test may cause: an uncaught error, a policy breach, a foreign request. */
function watchForFaults(context, faults, standIns) {
  context.on('weberror', (error) => faults.push(error.error().stack ?? String(error.error())));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  context.on('request', (request) => {
    if (standIns.some((origin) => request.url().startsWith(`${origin}/`))) return;
    if (!/^(blob:|data:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()))
      faults.push(request.url());
  });
}

/**
 * A script taps faster than a person, and the page would take two taps in one spot for a double
 * tap. So each touch is stamped as a later gesture. `finger` in touch.ts makes real double taps.
 */
async function installClock(context, time) {
  await context.clock.install({ time });
  await context.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    let rests = 0;
    const rest = ({ pointerType }) => pointerType === 'touch' && (rests += 1000);
    addEventListener('pointerdown', rest, true);
    Object.defineProperty(Event.prototype, 'timeStamp', {
      get() {
        return get.call(this) + rests;
      },
    });
  });
}

export const test = base.extend({
  /** The moment at which each profile's clock starts; null leaves the real clock. */
  startTime: [`${TODAY}T12:00:00Z`, { option: true }],

  /** Other origins that the page may ask, because the test routes them to loopback. */
  standIns: [[], { option: true }],

  /** Caching the site is a third of a short test's work, so a test or its file has to ask for it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
  serviceWorkers: ({}, use, { tags }) => use(tags.includes('@cached') ? 'allow' : 'block'),

  /** The built site on a server of this test's own, under a sub-path. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
  site: async ({}, use) => {
    const server = await serveFolders({ [SUB_PATH]: DIST });
    await use(Object.assign(server, { url: server.origin + SUB_PATH }));
    await server.stop();
  },

  context: async ({ context, startTime, standIns }, use) => {
    const faults = [];
    watchForFaults(context, faults, standIns);
    if (startTime) await installClock(context, startTime);
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Opens a page in a further browser profile. */
  newProfile: async ({ browser, startTime, standIns }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      watchForFaults(context, faults, standIns);
      if (startTime) await installClock(context, startTime);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };
