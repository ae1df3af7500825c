import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { linkIn, routeOf, type Player } from './player.ts';

async function everydayWords(checkout: string, game: string): Promise<string[]> {
  const { unpackWords } = await import(
    pathToFileURL(join(checkout, 'src/games/shared/rules/word-pack.ts')).href
  );
  const packs = readFileSync(join(checkout, 'src/games', game, 'data/words.json'), 'utf8');
  const words: string[] = JSON.parse(packs).flatMap(unpackWords);
  return words.sort((a, b) => b.length - a.length);
}

const lettersOf = async (player: Player, selector: string): Promise<string> =>
  (await player.page.locator(selector).textContent())!.toLowerCase();

/** Returns the links of the races, in which `friend` is the other side. */
export async function playSpellbound(
  player: Player,
  friend: Player,
  checkout: string,
): Promise<Record<string, string>> {
  const words = await everydayWords(checkout, 'spellbound');
  async function find(who: Player, count: number): Promise<void> {
    const letters = await lettersOf(who, '.hive');
    const fits = RegExp(`^(?=.*${letters[0]})[${letters}]+$`);
    for (const word of words.filter((other) => fits.test(other)).slice(0, count)) {
      await who.enter(word);
      // A new rank may open a sheet.
      if (await who.page.getByRole('dialog').count()) await who.press('Close');
    }
  }
  async function race(who: Player, route: string, count: number, what: string): Promise<string> {
    await who.visit(route);
    await who.press('Start 3:00');
    await find(who, count);
    await who.wait(180);
    return linkIn(await who.note(what, /won|lost/));
  }

  await player.visit('#/games/spellbound', '2026-12-24T10:00:00Z');
  await find(player, 8);
  await player.note('Spellbound daily, past the streak’s rank', /won|playing/);
  await player.visit('#/games/spellbound/practice');
  await find(player, 2);
  await player.press('New board');
  await player.press('Show answers');
  await player.note('Spellbound solo, ended', /won|lost/);
  await race(player, '#/games/spellbound/bot', 3, 'Spellbound against a bot');
  const challenge = await race(player, '#/games/spellbound/friend', 2, 'Spellbound run, sent');
  const received = await race(friend, '#/games/spellbound/friend', 1, 'run');
  const reply = await race(friend, routeOf(challenge), 4, 'reply');
  const sentBack = await race(player, routeOf(received), 3, 'Spellbound challenge, taken');
  await player.visit('#/games/spellbound', '2026-12-25T08:00:00Z');
  await find(player, 1);
  await player.note('Spellbound daily, under way', /playing/);
  return {
    challenge,
    challengeReply: reply,
    challengeReceived: received,
    challengeSentBack: sentBack,
  };
}

export async function playScramble(player: Player, checkout: string): Promise<void> {
  const words = await everydayWords(checkout, 'scramble');
  async function begin(date: number, button: string, count: number): Promise<void> {
    await player.visit('#/games/scramble', `2026-12-${date}T09:00:00Z`);
    await player.press(button);
    const letters = await lettersOf(player, '.nine-tiles');
    const fits = (word: string): boolean =>
      [...word].every((letter) => word.split(letter).length <= letters.split(letter).length);
    await player.enter(...words.filter(fits).slice(0, count));
  }
  await begin(22, 'Start', 4);
  await player.wait(60);
  await player.note('Scramble daily, timed', /won/);
  await begin(23, 'Play without the clock', 6);
  await player.press('Finish');
  await player.press('Finish');
  await player.note('Scramble daily, untimed', /won/);
  await begin(24, 'Start', 4);
  await player.note('Scramble daily, left before 0:00 with a star', /playing/);
}

export async function playMargin(player: Player): Promise<void> {
  async function typeRange(from: string, to: string): Promise<void> {
    await player.page.getByRole('textbox', { name: 'From' }).fill(from);
    await player.page.getByRole('textbox', { name: 'To' }).fill(to);
    await player.settle();
  }
  await player.visit('#/games/margin', '2026-12-24T12:00:00Z');
  await typeRange('1930', '1950');
  await player.press('Lock in');
  await player.note('Margin daily', /won/);
  await player.visit('#/games/margin/practice');
  for (let step = 0; step < 5; step++)
    await player.page.getByRole('slider', { name: 'From' }).press('PageUp');
  await player.press('Lock in');
  await player.note('Margin practice', /won|lost/);
  await player.visit('#/games/margin', '2026-12-25T07:00:00Z');
  await typeRange('0.2k', '400');
}
