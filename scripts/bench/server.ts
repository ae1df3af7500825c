// What sync costs, and the server's memory, on each database. Needs `npm run prepare`.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser } from '@playwright/test';
import { packageRoot } from '../../src/build/package-root.ts';
import { localDay } from '../../src/core/calendar.ts';
import { SYNC_PAGE } from '../../src/core/online.ts';
import type { Round } from '../../src/core/round.ts';
import { chromiumOptions } from '../chromium.ts';
import { asLog, dailyWins, wordRound } from '../seed-history.ts';
import { Client } from '../server/client.ts';
import { newDataFolder } from '../server/data-folder.ts';
import { postgresPrograms, startPostgres } from '../server/postgres.ts';
import { spawnServer } from '../server/process.ts';
import { median } from './site/figures.ts';

const TEN_YEARS = 3653;
const MOVES = 400;
const NEW_DEVICES = 3;
const COMMAND = [process.execPath, join(packageRoot, 'lib/cli.js'), 'server'];

const recordOf = (round: Round): [string, Round] => [`log/word/${round.mode}/${round.key}`, round];

/** Gives the account's cursor. */
async function giveHistory(player: Client): Promise<string> {
  const records = dailyWins(TEN_YEARS, localDay(new Date())).map(asLog).map(recordOf);
  let cursor = '';
  while (records.length > 0)
    ({ cursor } = await player.sync(records.splice(0, SYNC_PAGE.records), cursor));
  return cursor;
}

/** The median time of a sync that carries one move, for each account in turn. */
async function timeMoves(accounts: { player: Client; cursor: string }[]): Promise<number[]> {
  const times = accounts.map((): number[] => []);
  for (let move = 0; move < MOVES; move++) {
    const round = asLog(wordRound('practice', `${Math.floor(move / 4)}`, 'maple', 1 + (move % 4)));
    for (const [index, account] of accounts.entries()) {
      const started = performance.now();
      ({ cursor: account.cursor } = await account.player.sync([recordOf(round)], account.cursor));
      times[index]!.push(performance.now() - started);
    }
  }
  return times.map(median);
}

/** From the press of Link until the page says that it is synced. */
async function timeNewDevice(browser: Browser, player: Client): Promise<number> {
  const { code } = await player.ok('POST', '/account/link-code');
  const page = await browser.newPage();
  await page.goto(`${player.url}#/account/link/${code}`);
  const link = page.getByRole('button', { name: 'Link', exact: true });
  await link.waitFor();
  const started = performance.now();
  await link.click();
  await page.waitForSelector('html[data-sync=synced]', { timeout: 120_000 });
  const time = performance.now() - started;
  await page.goto(`${player.url}#/stats`);
  const played = await page.locator('[data-stat=played]').textContent();
  if (Number(played!.replace(/\D/g, '')) !== TEN_YEARS) throw new Error(`${played} games arrived.`);
  await page.close();
  return time;
}

const megabytesOf = (pid: number): number =>
  Math.round(Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024);

async function measure(browser: Browser, env: Record<string, string>): Promise<object> {
  const server = await spawnServer({ ...env, RATE_FACTOR: '1000' }, COMMAND, packageRoot);
  try {
    await sleep(10_000);
    const atRest = megabytesOf(server.child.pid!);
    const [novice, veteran] = [
      await new Client(server.url).guest(),
      await new Client(server.url).guest(),
    ];
    const cursor = await giveHistory(veteran);
    const arrivals: number[] = [];
    while (arrivals.length < NEW_DEVICES) arrivals.push(await timeNewDevice(browser, veteran));
    const [none, long] = (await timeMoves([
      { player: novice, cursor: '' },
      { player: veteran, cursor },
    ])) as [number, number];
    return {
      'one move, no history (ms)': +none.toFixed(2),
      'one move, ten years (ms)': +long.toFixed(2),
      'ratio (at most 1.2)': +(long / none).toFixed(2),
      'ten years to a new device (ms, under 5000)': Math.round(median(arrivals)),
      'memory at rest (MB)': atRest,
      'memory after all this (MB)': megabytesOf(server.child.pid!),
    };
  } finally {
    await server.kill();
  }
}

const browser = await chromium.launch(chromiumOptions());
const DATA_DIR = await newDataFolder();
console.log('embedded', await measure(browser, { DATA_DIR }));
rmSync(DATA_DIR, { recursive: true });
if (postgresPrograms) {
  const postgres = await startPostgres({ syncsToDisk: true });
  console.log('PostgreSQL', await measure(browser, { DATABASE_URL: await postgres.newDatabase() }));
  await postgres.remove();
}
await browser.close();
