// Usage: npm run build && npm run prepare && npx tsx scripts/bench/inkling.ts
// Times the device's guesser on a slowed CPU and weighs its worker. Fails if a target is missed.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { packageRoot } from '../../src/build/package-root.ts';
import { consonantsOf } from '../../src/games/inkling/rules/stems.ts';
import { DIST } from '../built-site.ts';
import { chromiumOptions } from '../chromium.ts';
import { readClues } from '../inkling/files.ts';
import { serveFolders } from '../static-server.ts';
import { median } from './site/figures.ts';
import { watchMemory } from './site/memory.ts';
import { newPhone, settleIn } from './site/phone.ts';

const TARGET = { ms: 300, megabytes: 200 };

const clues = readClues('held-out').map(({ clue }) => clue);
const SETS = {
  'up to 30 characters': clues.filter(({ length }) => length <= 30).slice(0, 40),
  '50 to 60 characters': clues.filter(({ length }) => length >= 50).slice(0, 40),
  'long, without vowels': clues.slice(-160).filter(({ length }) => length >= 50).map(consonantsOf),
};

const server = await serveFolders({ '/': DIST, '/lib/': join(packageRoot, 'lib') });
const browser = await chromium.launch(chromiumOptions());
try {
  const player = await newPhone(browser, 'reduce');
  await settleIn(player, `${server.origin}/#/games/inkling/practice`);
  const growth = await watchMemory(browser);
  await player.page.getByRole('button', { name: /^Download/ }).click();
  for (const clue of ['vaguely', 'perhaps', 'whereas']) {
    await player.page.getByRole('textbox').fill(clue);
    await player.page.keyboard.press('Enter');
    await player.page.locator('q', { hasText: clue }).waitFor();
  }
  const megabytes = Math.round(growth());
  console.log(`The page and its worker grew by ${megabytes} MB at most.`);
  if (megabytes >= TARGET.megabytes) process.exitCode = 1;
  await player.context.close();

  // Chromium slows a page and not its workers, so the same code is timed in a page.
  const table: Record<string, object> = {};
  for (const [name, set] of Object.entries(SETS)) {
    const { page, context, slowDown } = await newPhone(browser);
    await page.goto(`${server.origin}/credits.txt`);
    await slowDown();
    const { load, times } = await page.evaluate(
      async ([entry, texts]) => {
        const { loadGuesser } = await import(entry);
        const started = performance.now();
        const guesser = await loadGuesser();
        const [load, times] = [performance.now() - started, [] as number[]];
        for (const text of texts) {
          const asked = performance.now();
          await guesser.guess(text);
          times.push(performance.now() - asked);
        }
        return { load, times };
      },
      ['/lib/inkling.js', set] as const,
    );
    const [middle, slowest] = [median(times), Math.max(...times)].map(Math.round);
    if (slowest! >= TARGET.ms) process.exitCode = 1;
    table[name] = { clues: set.length, 'load ms': Math.round(load), 'median ms': middle, 'slowest ms': slowest };
    await context.close();
  }
  console.table(table);
} finally {
  await browser.close();
  await server.stop();
}
