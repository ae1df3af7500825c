import type { Browser } from '@playwright/test';
import { localDay } from '../../../src/core/calendar.ts';
import { dailyAnswer } from '../../../src/core/schedule.ts';
import { builtSchedule, MISSES } from '../../built-site.ts';
import { spread } from './figures.ts';
import { newPhone, settleIn } from './phone.ts';

interface Seen {
  /** For each letter, whether the frame after its key showed it. */
  inNextFrame: boolean[];
  keyToPaint: number[];
  animated: string[];
  /** Zero until a task takes over 50 ms. A trace would show shorter ones, but slows them all. */
  longestTask: number;
}

declare const window: Window & { seen: Seen };

/** Runs in the page. */
function watchPlay(listsAnimations: boolean): void {
  const seen: Seen = (window.seen = {
    inNextFrame: [],
    keyToPaint: [],
    animated: [],
    longestTask: 0,
  });
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries())
      seen.longestTask = Math.max(seen.longestTask, task.duration);
  }).observe({ type: 'longtask' });
  const typed = (): number => document.querySelector('[data-board]')!.textContent.length;
  const onKey = ({ key, timeStamp }: KeyboardEvent): void => {
    if (key.length > 1) return;
    const before = typed();
    requestAnimationFrame(() => {
      seen.inNextFrame.push(typed() > before);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => seen.keyToPaint.push(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  };
  addEventListener('keydown', onKey, { capture: true });
  if (!listsAnimations) return;
  const notProperties = ['offset', 'computedOffset', 'easing', 'composite'];
  setInterval(() => {
    const effects = document.getAnimations().map(({ effect }) => effect as KeyframeEffect);
    const some = effects.filter((_, index) => index < 3 || index >= effects.length - 3);
    const names = some.flatMap((effect) => effect.getKeyframes().flatMap(Object.keys));
    seen.animated = [...new Set([...seen.animated, ...names])].filter(
      (name) => !notProperties.includes(name),
    );
  }, 300);
}

/** A daily game won in three guesses, from the first key on the board to the laid medallion. */
export async function play(
  browser: Browser,
  runs: number,
  site: string,
  url: string,
): Promise<void> {
  const games: Seen[] = [];
  for (let run = 0; run <= runs; run++) {
    const phone = await newPhone(browser);
    const { page } = phone;
    await settleIn(phone, url);
    await page.keyboard.press('Enter');
    // Listing the animations makes long tasks of its own, so it has the first game to itself.
    await page.evaluate(watchPlay, run === 0);
    await page.waitForTimeout(500);
    await phone.slowDown();
    const answer = dailyAnswer(localDay(new Date()), builtSchedule(site));
    for (const word of [...MISSES.slice(0, 2), answer]) {
      await page.keyboard.type(word, { delay: 120 });
      await page.keyboard.press('Enter');
      await page.waitForTimeout(1200);
    }
    await page.waitForTimeout(2800);
    await page.locator('[data-result=won]').waitFor();
    games.push(await page.evaluate(() => window.seen));
    await phone.context.close();
  }
  const { animated } = games.shift()!;
  const keys = games.flatMap(({ inNextFrame }) => inNextFrame);
  const longest = games.map((game) => game.longestTask).filter(Boolean);
  console.log(`Letters shown in the next frame: ${keys.filter(Boolean).length} of ${keys.length}`);
  console.log(
    `Key to paint: ${spread(
      games.flatMap(({ keyToPaint }) => keyToPaint),
      ' ms',
    )}`,
  );
  console.log(`Games with a task over 50 ms: ${longest.length} of ${runs}`);
  if (longest.length > 0) console.log(`Their longest tasks: ${longest.join(', ')} ms`);
  console.log(`Animated: ${animated.join(', ')}`);
}
