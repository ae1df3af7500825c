import type { Browser } from '@playwright/test';
import { addDays, localDay } from '../../../src/core/calendar.ts';
import { MISSES } from '../../built-site.ts';
import { dailyWins, putRounds, wordRound } from '../../seed-history.ts';
import { interleaved, ratio, spread } from './figures.ts';
import { newPhone, settleIn, type Phone } from './phone.ts';

const DAILIES_A_YEAR = 365;
const PRACTICE_A_YEAR = 500;
const GUESSES = MISSES.slice(0, -1);

export async function phoneWithHistory(
  browser: Browser,
  url: string,
  years: number,
): Promise<Phone> {
  const phone = await newPhone(browser, 'reduce');
  await settleIn(phone, url);
  await putRounds(phone.page, [
    ...dailyWins(years * DAILIES_A_YEAR, addDays(localDay(new Date()), -1)),
    ...Array.from({ length: years * PRACTICE_A_YEAR }, (_, n) =>
      wordRound('practice', `game${n}`, 'maple', 2 + (n % 5)),
    ),
  ]);
  return phone;
}

/** Runs in the page: the time from doing something until a selector's match is painted. */
function timeUntil([action, selector]: [string, string]): Promise<number> {
  const start = action === 'load' ? 0 : performance.now();
  if (action.startsWith('#')) location.hash = action;
  else if (action !== 'load') dispatchEvent(new KeyboardEvent('keydown', { key: action }));
  return new Promise((resolve) => {
    const look = (): void => {
      if (!document.querySelector(selector)) return void requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      port2.postMessage(null);
    };
    requestAnimationFrame(look);
  });
}

declare const window: Window & { started: Promise<number> };

async function visit({ page, slowDown }: Phone): Promise<Record<string, number>> {
  await slowDown();
  await page.reload({ waitUntil: 'commit' });
  const start = await page.evaluate(() => window.started);
  await page.waitForTimeout(400);
  await page.evaluate(timeUntil, ['#/practice', '.tools'] as [string, string]);
  let guess = 0;
  for (const [row, word] of GUESSES.entries()) {
    await page.keyboard.type(word);
    const scored = `[data-board] > :nth-child(${row + 1}) [data-tile]:not([data-state=typed])`;
    guess +=
      (await page.evaluate(timeUntil, ['Enter', scored] as [string, string])) / GUESSES.length;
  }
  await page.getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('button', { name: 'New word' }).click();
  await page.locator('.tools').waitFor();
  const stats = await page.evaluate(timeUntil, ['#/stats', '[data-stat]'] as [string, string]);
  await slowDown(1);
  await page.evaluate(timeUntil, ['#/', '[data-board]'] as [string, string]);
  return { 'start-up': start, 'a guess': guess, Stats: stats };
}

/** A return visit with no history, one year and ten years. */
export async function history(browser: Browser, runs: number, url: string): Promise<void> {
  const phones: Phone[] = [];
  for (const years of [0, 1, 10]) {
    const phone = await phoneWithHistory(browser, url, years);
    await phone.page.addInitScript(
      `window.started = (${timeUntil})(['load', '[data-shown] [data-board]'])`,
    );
    phones.push(phone);
  }
  const visits = await interleaved(phones, runs, visit);
  await Promise.all(phones.map(({ context }) => context.close()));
  const row = (step: string): [string, object] => {
    const [none = [], one = [], ten = []] = visits.map((all) => all.map((times) => times[step]!));
    return [
      step,
      {
        none: spread(none, ' ms'),
        'ten years': spread(ten, ' ms'),
        'against none': ratio(ten, none),
        'against one year': ratio(ten, one),
      },
    ];
  };
  console.table(Object.fromEntries(Object.keys(visits[0]![0]!).map(row)));
}
