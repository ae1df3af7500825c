import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, TODAY } from './fixtures.ts';

// Playwright's own tap lifts at once, before a page can change under it.

const HELD_MS = 170;
const TAP_MS = 50;
/** From one half of a double tap to the next. */
const GAP_MS = 110;
/** Between gestures that are meant as two. */
export const REST_MS = 400;

export async function centreOf(control) {
  await control.scrollIntoViewIfNeeded({ timeout: 15_000 });
  await control.evaluate((el) => {
    const { x, y, width, height } = el.getBoundingClientRect();
    const isCovered = !el.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (isCovered) el.scrollIntoView({ block: 'center' });
  });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each touch carries the time at which it was meant, so a slow machine stretches no gesture. */
async function fingerOn(page) {
  const browser = await page.context().newCDPSession(page);
  let time = 0;

  /** Sends `[milliseconds after the last, type, ...points]` events, without waiting for the page. */
  async function send(...events) {
    const sent = [];
    for (const [after, type, ...touchPoints] of events) {
      time += after;
      await sleep(Math.max(0, time - Date.now()));
      sent.push(
        browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 }),
      );
    }
    await Promise.all(sent);
  }
  const rest = () => (time = Math.max(time + REST_MS, Date.now()));
  const tap = (point, after, ms = TAP_MS) => [
    [after, 'touchStart', point],
    [ms, 'touchEnd'],
  ];
  const gesture = (events) => (rest(), send(...events));

  return {
    hold: (point) => gesture(tap(point, 0, HELD_MS)),
    /** Taps each point in turn, as fast as a double tap. */
    drum: (points) => gesture(points.flatMap((point, n) => tap(point, n && GAP_MS))),
    /** A double tap on a phone so quick that `between` has happened by its second half. */
    async double(point, between) {
      await gesture(tap(point, 0));
      await between();
      await send(...tap(point, GAP_MS));
    },
    /** Two thumbs: each comes down before the last has lifted. */
    roll(points) {
      const thumbs = points.map((point, n) => ({ ...point, id: n % 2 }));
      const events = thumbs.slice(1).flatMap((thumb, n) => [
        [30, 'touchStart', thumb],
        [30, 'touchEnd', thumbs[n]],
      ]);
      return gesture([[0, 'touchStart', thumbs[0]], ...events, [30, 'touchEnd']]);
    },
  };
}

export const test = base.extend({
  startTime: null,

  async finger({ page }, use) {
    // The mock clock would stamp each event with the time at which it was handled.
    await page.addInitScript(() => {
      window.trueStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    });
    await page.clock.install({ time: `${TODAY}T12:00:00Z` });
    await page.addInitScript(() => {
      Object.defineProperty(Event.prototype, 'timeStamp', window.trueStamp);
    });
    await use(await fingerOn(page));
  },
});
