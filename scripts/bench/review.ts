// Usage: npx tsx scripts/bench/review.ts [--games N] [--repeats N]
// Times the review in the built site, from the tap on Review to the frame that shows all of it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Browser, type BrowserContext, type Page } from '@playwright/test';
import { packageRoot } from '../../src/build/package-root.ts';
import { seededRandom } from '../../src/core/random.ts';
import { cluesFor } from '../../src/games/word/rules/clues.ts';
import { findBreach } from '../../src/games/word/rules/constraints.ts';
import { encodeLink, ENGLISH_FIVE } from '../../src/games/word/rules/puzzle-link.ts';
import { chromiumOptions } from '../chromium.ts';
import { serveFolders } from '../static-server.ts';

interface Game {
  guesses: string[];
  answer: string;
  hard?: boolean;
}

interface Sample {
  ms: number;
  /** 0 when no task reached 50 ms. */
  longTask: number;
  /** How far the page's process, with its worker, grew at its peak. Known on Linux only. */
  megabytes: number;
}

/** How long the result is on screen before the tap. The page begins the review after 2 s. */
const WAITS = { 'at once': 400, 'after 3 s': 3000 };

const OPENERS = 'adieu audio stare crane raise house arise slate train heart'.split(' ');

const game = (guesses: string, answer: string, hard = false): Game => ({
  guesses: guesses.split(' '),
  answer,
  hard,
});

const WORST: Record<string, Game> = {
  'FUZZY first': game('fuzzy crane metal maple', 'maple'),
  'six poor guesses': game('fuzzy mamma jiffy puppy vivid oxbow', 'stern'),
  'FUZZY first, hard mode': game('fuzzy crane batch match latch patch', 'hatch', true),
  'six poor guesses, hard mode': game('fuzzy mamma jiffy puppy vivid oxbow', 'stern', true),
  'a word off the answer list': game('fuzzy crane moist bills tills gilts', 'kilts'),
};

/** A player who opens with a popular word, and then guesses any answer that fits the clues. */
function typicalGames(count: number): Game[] {
  const random = seededRandom('reviews');
  const draw = (words: string[]): string => words[Math.floor(random() * words.length)]!;
  const answers = readFileSync(join(packageRoot, 'words/answers.txt'), 'utf8').match(/^\w+$/gm)!;
  return Array.from({ length: count }, (_, index) => {
    const answer = draw(answers);
    const guesses = [OPENERS[index % OPENERS.length]!];
    while (guesses.length < 6 && guesses.at(-1) !== answer) {
      const clues = cluesFor(guesses, answer);
      guesses.push(draw(answers.filter((word) => !findBreach(word, clues, 'strict'))));
    }
    return { guesses, answer, hard: index % 4 === 3 };
  });
}

/** Starts watching the renderers' memory, and gives what reads the largest growth since. */
async function watchMemory(browser: Browser): Promise<() => number> {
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

/** Runs in the page, so it is text: tsx would add helpers of its own to a function. */
const TIME_REVIEW = `new Promise((resolve) => {
  let longTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longTask = Math.max(longTask, duration);
  }).observe({ type: 'longtask' });
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.guesses')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => {
      const ms = performance.now() - start;
      setTimeout(() => resolve({ ms, longTask }), 100);
    }));
  }).observe(document.body, { childList: true, subtree: true });
  document.querySelector('[href^="#/review/"]').click();
})`;

async function play(page: Page, url: string, { guesses, answer, hard }: Game): Promise<string> {
  await page.goto(`${url}#/settings`);
  await page.getByLabel('Hard mode').setChecked(!!hard);
  await page.goto(`${url}#/p/${encodeLink({ word: answer }, ENGLISH_FIVE)}`);
  await page.locator('[data-board]').waitFor();
  await page.keyboard.type(guesses.map((guess) => `${guess}\n`).join(''));
  await page.locator('[data-result]').waitFor();
  return page.url();
}

/** In a new tab, so that none of the coach's code is loaded or warm. */
async function measure(context: BrowserContext, address: string, waitMs: number): Promise<Sample> {
  const page = await context.newPage();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(address);
  await page.locator('[data-result]').waitFor();
  const growth = await watchMemory(context.browser()!);
  await page.waitForTimeout(waitMs);
  const timing = await page.evaluate<Omit<Sample, 'megabytes'>>(TIME_REVIEW);
  const megabytes = growth();
  await page.close();
  return { ...timing, megabytes };
}

async function samplesOf(
  browser: Browser,
  url: string,
  games: Game[],
  repeats: number,
): Promise<[when: string, samples: Sample[]][]> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    reducedMotion: 'reduce',
  });
  const page = await context.newPage();
  // Any later feature has the service worker cache them all, as a finished game does.
  await page.goto(`${url}#/review/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const addresses: string[] = [];
  for (const one of games) addresses.push(await play(page, url, one));
  await page.close();
  const found = Object.keys(WAITS).map((when): [string, Sample[]] => [when, []]);
  for (const address of Array.from({ length: repeats }, () => addresses).flat()) {
    for (const [index, waitMs] of Object.values(WAITS).entries()) {
      found[index]![1].push(await measure(context, address, waitMs));
    }
  }
  await context.close();
  return found;
}

function summary(samples: Sample[]): Record<string, number | string> {
  const times = samples.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  return {
    runs: times.length,
    'median ms': times[times.length >> 1]!,
    'slowest ms': times.at(-1)!,
    'task over 50 ms': Math.max(...samples.map(({ longTask }) => longTask)) || 'none',
    'peak MB': Math.round(Math.max(...samples.map(({ megabytes }) => megabytes))),
  };
}

const { values } = parseArgs({
  options: { games: { type: 'string', default: '10' }, repeats: { type: 'string', default: '2' } },
});
const server = await serveFolders({ '/': join(packageRoot, 'dist') });
const browser = await chromium.launch(chromiumOptions());
try {
  const url = `${server.origin}/`;
  const table: Record<string, object> = {};
  const addRows = async (name: string, games: Game[], repeats: number): Promise<void> => {
    for (const [when, samples] of await samplesOf(browser, url, games, repeats)) {
      table[`${name}, ${when}`] = summary(samples);
    }
  };
  await addRows('typical games', typicalGames(Number(values.games)), 1);
  for (const [name, one] of Object.entries(WORST))
    await addRows(name, [one], Number(values.repeats));
  console.table(table);
} finally {
  await browser.close();
  await server.stop();
}
