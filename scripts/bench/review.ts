// Usage: npx tsx scripts/bench/review.ts [--games N] [--repeats N] [--slowdown N]
// Plays games in the built site and taps Review as soon as the link shows. Times each review
// from the tap to the frame that shows all of it, and fails if a target is missed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { packageRoot } from '../../src/build/package-root.ts';
import { seededRandom } from '../../src/core/random.ts';
import { cluesFor } from '../../src/games/word/rules/clues.ts';
import { findBreach } from '../../src/games/word/rules/constraints.ts';
import { encodeLink, ENGLISH_FIVE } from '../../src/games/word/rules/puzzle-link.ts';
import { chromiumOptions } from '../chromium.ts';
import { serveFolders } from '../static-server.ts';
import { watchMemory } from './site/memory.ts';
import { CPU_SLOWDOWN, newPhone, settleIn } from './site/phone.ts';

interface Game {
  guesses: string[];
  answer: string;
  hard?: boolean;
}

interface Timing {
  ms: number;
  /** Until the coach's note, which tops the page, is drawn. */
  noteMs: number;
  /** The longest tasks before and after the tap; 0 when none reached 50 ms. */
  playTask: number;
  reviewTask: number;
}

interface Sample extends Timing {
  /** How far the page's process, with its worker, grew at its peak. Known on Linux only. */
  megabytes: number;
}

const TARGET_MS = { typical: 250, worst: 750 };
const MOTIONS = { 'motion on': 'no-preference', 'reduced motion': 'reduce' } as const;
/** The player types steadily and never stops to think, which leaves the coach the least time. */
const KEY_MS = 150;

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

/** Runs in the page. Waits for the Review link, and taps it after the first frame that shows it. */
async function tapReview(): Promise<Timing> {
  const tasks: PerformanceEntry[] = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const drawn = (selector: string): Promise<HTMLElement> =>
    new Promise((resolve) => {
      const look = (): void => {
        const found = document.querySelector<HTMLElement>(selector);
        if (!found) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(resolve, 0, found));
      };
      const observer = new MutationObserver(look);
      observer.observe(document.body, {
        childList: true,
        subtree: true,
        attributeFilter: ['class'],
      });
      look();
    });
  const link = await drawn('.result:not(.unseen) [href^="#/review/"]');
  const tap = performance.now();
  link.click();
  await drawn('.coach-note');
  const noteMs = performance.now() - tap;
  await drawn('.scores-explained');
  const ms = performance.now() - tap;
  await new Promise((resolve) => setTimeout(resolve, 100));
  const longest = (afterTap: boolean): number =>
    Math.max(
      0,
      ...tasks
        .filter((task) => task.startTime + task.duration > tap === afterTap)
        .map((task) => task.duration),
    );
  return { ms, noteMs, playTask: longest(false), reviewTask: longest(true) };
}

/** On a new profile, so that none of the coach's code is cached, loaded or warm. */
async function measure(game: Game, motion: keyof typeof MOTIONS): Promise<Sample> {
  const phone = await newPhone(browser, MOTIONS[motion]);
  const { page } = phone;
  await settleIn(phone, `${server.origin}/#/settings`);
  await page.getByLabel('Hard mode').setChecked(!!game.hard);
  await page.goto(`${server.origin}/#/p/${encodeLink({ word: game.answer }, ENGLISH_FIVE)}`);
  await page.locator('[data-board]').waitFor();
  await page.waitForTimeout(500);
  const growth = await watchMemory(browser);
  await phone.slowDown(Number(values.slowdown));
  const [timing] = await Promise.all([
    page.evaluate(tapReview),
    page.keyboard.type(game.guesses.map((guess) => `${guess}\n`).join(''), { delay: KEY_MS }),
  ]);
  const megabytes = growth();
  await phone.context.close();
  return { ...timing, megabytes };
}

function summary(samples: Sample[], target: number): Record<string, number | string> {
  const times = samples.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const most = (figure: keyof Sample): number =>
    Math.round(Math.max(...samples.map((sample) => sample[figure])));
  const median = times[times.length >> 1]!;
  const isMet = median <= target && most('ms') <= TARGET_MS.worst;
  if (!isMet) process.exitCode = 1;
  return {
    runs: times.length,
    'median ms': median,
    'slowest ms': most('ms'),
    target: `${target} ${isMet ? 'met' : 'MISSED'}`,
    'note, slowest ms': most('noteMs'),
    'long task in play': most('playTask') || 'none',
    'long task in review': most('reviewTask') || 'none',
    'peak MB': most('megabytes'),
  };
}

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '8' },
    repeats: { type: 'string', default: '1' },
    slowdown: { type: 'string', default: String(CPU_SLOWDOWN) },
  },
});
const server = await serveFolders({ '/': join(packageRoot, 'dist') });
const browser = await chromium.launch(chromiumOptions());
try {
  const table: Record<string, object> = {};
  const addRows = async (name: string, games: Game[], target: number): Promise<void> => {
    for (const motion of ['motion on', 'reduced motion'] as const) {
      const samples: Sample[] = [];
      for (const one of games) samples.push(await measure(one, motion));
      if (samples.length > 0) table[`${name}, ${motion}`] = summary(samples, target);
    }
  };
  await addRows('typical games', typicalGames(Number(values.games)), TARGET_MS.typical);
  for (const [name, one] of Object.entries(WORST)) {
    await addRows(name, Array<Game>(Number(values.repeats)).fill(one), TARGET_MS.worst);
  }
  console.table(table);
} finally {
  await browser.close();
  await server.stop();
}
