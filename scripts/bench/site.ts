// The speed figures of the built site. docs/contributors/performance.md describes the method.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Option, program } from 'commander';
import { DIST as site } from '../built-site.ts';
import { chromiumOptions } from '../chromium.ts';
import { serveFolders } from '../static-server.ts';
import { firstLoad } from './site/first-load.ts';
import { heap } from './site/heap.ts';
import { history } from './site/history.ts';
import { play } from './site/play.ts';

const PARTS = ['load', 'play', 'history', 'heap'] as const;

program
  .name('npm run bench --')
  .argument('[folders...]', 'other static sites to compare with')
  .option('--runs <n>', 'cold visits to each site; the slower parts make fewer', Number, 21)
  .addOption(new Option('--only <part>', 'one part alone').choices(PARTS))
  .parse();
const { runs, only } = program.opts<{ runs: number; only?: (typeof PARTS)[number] }>();
const peers = program.args;

if (!Number.isInteger(runs) || runs < 1) program.error('--runs takes a whole number above 0.');
for (const folder of [site, ...peers]) {
  if (!existsSync(join(folder, 'index.html'))) program.error(`${folder} has no index.html.`);
}

const browser = await chromium.launch(chromiumOptions());
const server = await serveFolders({ '/': site });
const parts = {
  load: () => firstLoad(browser, runs, site, peers),
  play: () => play(browser, Math.ceil(runs / 3), site, server.origin),
  history: () => history(browser, Math.ceil(runs / 2), server.origin),
  heap: () => heap(browser, server.origin),
};
console.log(`Chromium ${browser.version()}. Each figure is a median, with its quartiles.`);
for (const part of only ? [only] : PARTS) {
  console.log(`\n== ${part}`);
  await parts[part]();
}
await browser.close();
await server.stop();
