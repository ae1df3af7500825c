// Usage: npx tsx scripts/bench/sidetrack.ts
// Has MediaWiki on loopback render a long article, and times the built site's tasks as it draws it.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { packageRoot } from '../../src/build/package-root.ts';
import { chromiumOptions } from '../chromium.ts';
import { startWiki } from '../sidetrack/mediawiki.ts';
import { serveFolders } from '../static-server.ts';
import { spread } from './site/figures.ts';
import { newPhone } from './site/phone.ts';

const TARGET_MS = 200;
const RUNS = 5;

const times = (count: number, text: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => text(n)).join('');
const place = (n: number): string => `[[Place ${n % 40}|place ${n}]]`;
const sentence = (n: number): string =>
  `The old road runs past ${place(n)} and, in ''wet'' years, a mile or so of marsh.<sup class="reference">[[#note|${n}]]</sup> `;
const paragraph = (n: number): string => `${times(8, (at) => sentence(8 * n + at))}\n\n`;

/** Prose, one very long table, and notes: about as much HTML as Wikipedia's longest articles. */
const LONG = [
  times(60, (n) => `== Part ${n} ==\n${times(6, (at) => paragraph(6 * n + at))}`),
  `{| class="wikitable"\n${times(1500, (n) => `|-\n| ${n} || ${place(n)} || style="text-align:right" | ${n * 7} || marsh\n`)}|}\n`,
  `<ol class="references">${times(2000, (n) => `<li><span>''Notes on the road'', page ${n}.</span> [https://notes.example/${n} Read]</li>`)}</ol>`,
].join('');

const wiki = await startWiki();
const server = await serveFolders({ '/': join(packageRoot, 'dist') });
const browser = await chromium.launch(chromiumOptions());
try {
  const places = Array.from({ length: 40 }, (_, n) => [`Place ${n}`, 'A place.']);
  await wiki.write({ Long: LONG, ...Object.fromEntries(places) });
  const runs: { longest: number; first: number; whole: number }[] = [];
  let bytes = 0;
  while (runs.length < RUNS) {
    const { context, page, slowDown } = await newPhone(browser);
    // Whichever articles today's pair names, the long one answers.
    await context.route('https://en.wikipedia.org/**', async (route) => {
      const search = new URL(route.request().url()).search.replace(
        /(page|titles)=[^&]*/,
        '$1=Long',
      );
      const body = await (await fetch(wiki.api + search)).text();
      bytes = Math.max(bytes, body.length);
      await route.fulfill({ body });
    });
    await page.goto(`${server.origin}/#/games/sidetrack`);
    await page.waitForTimeout(4000);
    await slowDown();
    runs.push(
      await page.evaluate(async () => {
        let longest = 0;
        new PerformanceObserver((list) => {
          for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
        }).observe({ type: 'longtask' });
        async function until(selector: string): Promise<number> {
          while (!document.querySelector(selector))
            await new Promise((done) => setTimeout(done, 20));
          return performance.now();
        }
        document.querySelector<HTMLElement>('.game-start')!.click();
        const began = await until('.track');
        const [first, whole] = [await until('.wiki-text a'), await until('[data-whole]')];
        await new Promise((done) => setTimeout(done, 300));
        return { longest, first: first - began, whole: whole - began };
      }),
    );
    await context.close();
  }
  console.log(`A reply of ${Math.round(bytes / 1000)} kB.`);
  for (const figure of ['longest', 'first', 'whole'] as const)
    console.log(
      `${figure}: ${spread(
        runs.map((run) => run[figure]),
        ' ms',
      )}`,
    );
  const worst = Math.max(...runs.map(({ longest }) => longest));
  console.log(`The longest task of all took ${worst} ms, for a target of ${TARGET_MS}.`);
  process.exitCode = Number(worst > TARGET_MS);
} finally {
  await Promise.all([browser.close(), server.stop(), wiki.stop()]);
}
