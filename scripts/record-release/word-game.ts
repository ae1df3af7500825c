import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Player } from './player.ts';

const MISSES = ['tiles', 'doves', 'crows', 'banks', 'pumps', 'hyped'];

export async function setSwitch(player: Player, label: string, on: boolean): Promise<void> {
  await player.visit('#/settings');
  await player.page.getByLabel(label).setChecked(on);
  await player.settle();
}

/** 18 to 24 December 2026, which are puzzles 352 to 358. */
export async function playDailies(player: Player, dist: string): Promise<void> {
  const file = readdirSync(join(dist, 'assets')).find((name) => name.startsWith('schedule-'))!;
  const { words } = JSON.parse(readFileSync(join(dist, 'assets', file), 'utf8'));
  async function play(date: number, misses: number, what: string): Promise<void> {
    await player.visit('#/', `2026-12-${date}T08:00:00Z`);
    await player.press('Play');
    await player.enter(...[...MISSES.slice(0, misses), words[333 + date]].slice(0, 6));
    await player.note(what, misses < 6 ? /won/ : /lost/);
  }
  await play(18, 2, 'daily, won');
  await play(20, 6, 'daily, lost');
  await setSwitch(player, 'Hard mode', true);
  await play(21, 1, 'daily, hard');
  await setSwitch(player, 'Strict mode', true);
  await play(22, 1, 'daily, strict');
  await setSwitch(player, 'Strict mode', false);
  await setSwitch(player, 'Hard mode', false);
  await play(23, 5, 'daily, won on the last try');
  await player.visit('#/day/353');
  await player.enter('tiles', 'doves', 'crows', words[352]);
  await player.note('daily, late', /won/);
  await play(24, 3, 'daily, won');
}

export async function playPractice(player: Player): Promise<void> {
  const answer = async (): Promise<string> => (await player.round())[1].puzzle.answer;
  await player.visit('#/practice');
  await player.enter('tiles');
  await player.enter(await answer());
  await player.note('practice, won', /won/);
  await player.press('New word');
  await player.enter('doves');
  await player.press('Hint');
  await player.page
    .getByText(/words? (is|are) possible/)
    .first()
    .waitFor();
  await player.visit('#/practice');
  await player.enter(await answer());
  await player.note('practice, hinted', /won/);
  await player.press('New word');
  await player.enter('crows');
  await player.press('Give up');
  await player.note('practice, given up', /lost/);
  await player.press('New word');
  await player.enter('banks', 'pumps');
  await player.note('practice, under way', /playing/);
}

/** Returns the puzzle's link. */
export async function makePuzzle(player: Player, word: string, hint = ''): Promise<string> {
  await player.visit('#/create');
  await player.page.getByLabel(/^Word/).fill(word);
  await player.page.getByLabel(/^Hint/).fill(hint);
  await player.press('Create link');
  return player.copy();
}
