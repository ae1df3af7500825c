import { dirname } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../chromium.ts';
import { serveFolders } from '../static-server.ts';
import { Player, routeOf } from './player.ts';
import { playMargin, playScramble, playSpellbound } from './shelf-games.ts';
import { makePuzzle, playDailies, playPractice, setSwitch } from './word-game.ts';

const START = '2026-12-18T07:00:00Z';
const END = '2026-12-25T11:00:00Z';

const CHAT = `23/12/2026, 08:10 - Sample Ada: Tessera 357 3/6
23/12/2026, 08:40 - Sample Bo: Tessera 357 X/6
24/12/2026, 09:00 - Sample Ada: Tessera 358 5/6*
24/12/2026, 09:05 - Sample Bo: Tessera 358 2/6
24/12/2026, 09:06 - Sample Bo: Wordle 2,014 4/6`;

async function setName(player: Player, name: string): Promise<void> {
  await player.visit('#/settings');
  await player.page.getByLabel('Player name').fill(name);
  await player.page.keyboard.press('Tab');
  await player.settle();
}

async function startCircle(player: Player): Promise<{ link: string; file: Buffer }> {
  await player.visit('#/circle');
  await player.page.getByLabel('Paste the chat').fill(CHAT);
  await player.press('Read it');
  await player.press(/^Add \d+ results$/);
  await player.visit('#/circle/manage');
  const file = await player.download('Save a file');
  await player.press('Send a link');
  return { link: await player.copy(), file };
}

async function readFigures(player: Player): Promise<Record<string, unknown>> {
  const { page } = player;
  const stats: Record<string, unknown> = {};
  await player.visit('#/stats');
  for (const mode of ['Daily', 'Practice', 'Friends']) {
    await page.getByRole('radio', { name: mode }).check();
    await player.settle();
    const [played, winRate, streak, best] = await page.locator('[data-stat]').allTextContents();
    const bars = await page.locator('.distribution li').allTextContents();
    const distribution = bars.map((bar) => Number(/: (\d+)/.exec(bar)![1]));
    stats[mode] = { played, winRate, streak, best, distribution };
  }
  const records: Record<string, string[]> = {};
  for (const game of ['spellbound', 'scramble', 'margin']) {
    await player.visit(`#/games/${game}`);
    await player.press('Your record');
    records[game] = await page.getByRole('dialog').locator('.figures div').allTextContents();
  }
  await player.visit('#/circle');
  const circle = await page
    .locator('.standings tbody bdi, .standings tbody .season-total')
    .allTextContents();
  return { stats, records, circle };
}

/** A week of one player's games, with what they sent and what the page showed them. */
export async function recordPlayer(dist: string): Promise<Record<string, unknown>> {
  const server = await serveFolders({ '/tessera/': dist });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const player = await Player.open(browser, `${server.origin}/tessera/`, START);
    const friend = await Player.open(browser, player.url, '2026-12-24T10:30:00Z');
    await setName(friend, 'Sample Mara');
    await setName(player, 'Sample Zoë');
    await player.page.getByRole('radio', { name: 'Dark' }).check();
    await setSwitch(player, 'Swap Enter and Backspace', true);

    await playDailies(player, dist);
    await playPractice(player);
    const friendReceived = await makePuzzle(friend, 'maple', 'A tree');
    await player.visit(routeOf(friendReceived));
    await player.enter('tiles', 'ample', 'maple');
    await player.note('friend puzzle', /won/);
    const friendPuzzle = await makePuzzle(player, 'cumin', 'In the spice rack');
    await makePuzzle(player, 'otter');
    await makePuzzle(player, 'lemon');
    await player.press('Remove: OTTER');

    await playScramble(player, dirname(dist));
    const races = await playSpellbound(player, friend, dirname(dist));
    await playMargin(player);
    await player.visit('#/', END);
    await player.press('Play');
    await player.enter('tiles', 'doves');
    await player.note('daily, under way', /playing/);
    await setSwitch(player, 'Hard mode', true);
    const circle = await startCircle(player);

    const figures = await readFigures(player);
    await player.visit('#/history');
    const backup = await player.download('Save a backup');
    const csv = await player.download('Export as CSV');
    await player.press('Get a link');
    const transfer = await player.copy();
    return {
      'device.json': await player.device(),
      'backup.json': backup,
      'games.csv': csv,
      'circle.json': circle.file,
      'links.json': { transfer, circle: circle.link, friendPuzzle, friendReceived, ...races },
      'shown.json': { at: END, timeZone: 'Europe/London', ...figures, rounds: player.shown },
    };
  } finally {
    await browser.close();
    await server.stop();
  }
}
