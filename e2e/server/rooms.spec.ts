import { expectAccessible } from '../support/access.ts';
import {
  cuttable,
  enter,
  giveName,
  joinRoom,
  openRoom,
  PHONE,
  puzzleOf,
  skip,
} from '../support/rooms.ts';
import { expect, test } from '../support/server.ts';
import { agree, expectNoScrolling, headline, verdict } from '../support/shelf.ts';
import { button } from '../support/game.ts';

test.describe.configure({ timeout: 180_000 });

const LIVE = '#/games/spellbound/live';
const phones = (newProfile, count) =>
  Promise.all(Array.from({ length: count }, () => newProfile(PHONE)));
const marked = (page) =>
  page.locator('[data-tile]:is([data-state=set],[data-state=near],[data-state=out])');
const scores = (page) => page.locator('.spell-player b');

/** Waits out the countdown, and gives the board's words, the shortest first. */
async function wordsOf(world, pages) {
  for (const page of pages) await expect(page.locator('.hive')).toBeVisible({ timeout: 20_000 });
  const { answers } = await puzzleOf(world, pages[0].url().split('/').at(-1));
  return answers.toSorted((a, b) => a.length - b.length);
}

async function find(page, word) {
  await enter(page, word);
  await expect(verdict(page)).toContainText(`${word.toUpperCase()} +`);
}

test('three phones race to the end, through a tunnel and a reload', async ({
  world,
  newProfile,
}) => {
  const [ann, bo, cy] = await phones(newProfile, 3);
  const line = await cuttable(bo);
  const code = await openRoom(ann, world, '#/race', 'Ann');
  await expect(button(ann, 'Start')).toBeDisabled();
  await joinRoom(bo, world, code, '<b>Bo</b>');
  await cy.goto(`${world.home}#/room`);
  await cy.getByLabel('Room code').fill(code.toLowerCase());
  await button(cy, 'Find the room').click();
  await giveName(cy, 'ann');
  await expect(cy.getByText('Another player has that name')).toBeVisible();
  await giveName(cy, 'Cy');
  await expect(ann.locator('[data-player] bdi')).toHaveText(['Ann', '<b>Bo</b>', 'Cy']);
  await expect(button(bo, 'Start')).toBeHidden();
  await expectAccessible(ann);
  await button(ann, 'Start').dblclick();
  for (const page of [ann, bo, cy])
    await expect(page.locator('[data-board]')).toBeVisible({ timeout: 20_000 });
  const { answer } = (await puzzleOf(world, code)).word;

  await enter(ann, 'zzzzz');
  await expect(ann.getByText('Not in the word list')).toBeVisible();
  for (let n = 0; n < 5; n++) await ann.keyboard.press('Backspace');
  await enter(ann, 'fjord');
  await expect(marked(ann)).toHaveCount(5);
  await expect(cy.locator('.race-rivals [data-state]')).toHaveText(['', '', '', '', '']);
  await expectNoScrolling(cy);
  await expectAccessible(cy);

  await line.cut();
  await enter(bo, answer);
  await expect(bo.getByText('Reconnecting')).toBeVisible();
  await bo.reload();
  line.mend();
  await expect(bo.getByText('You solved it in 1.')).toBeVisible({ timeout: 20_000 });
  await enter(ann, answer);
  await enter(cy, answer);

  await expect(headline(bo)).toHaveText('You win');
  await expect(headline(ann)).toHaveText('<b>Bo</b> wins');
  await expect(ann.locator('.race-places bdi')).toHaveText(['<b>Bo</b>', 'Cy', 'You']);
  await expectAccessible(bo);
  await expect
    .poll(async () => (await world.db.sql`select from room_result where is_collected`).length)
    .toBe(3);

  await button(ann, 'Leave').click();
  await expect(button(ann, 'Open a room')).toBeVisible();
  await button(cy, 'Play again').click();
  await expect(bo.getByText('Cy wants to play again.')).toBeVisible();
  await button(bo, 'Play again').click();
  await expect(cy.locator('.race-rivals li')).toHaveCount(1, { timeout: 20_000 });
});

test('a matched game of Spellbound goes on to the bitter end, and into the record', async ({
  world,
  newProfile,
}) => {
  const pages = await phones(newProfile, 2);
  const [ann, bo] = pages;
  for (const page of pages) await page.goto(world.home + LIVE);
  await expect(button(ann, 'Find a match')).toBeVisible();
  await expectAccessible(ann);
  await button(ann, 'Find a match').click();
  await giveName(ann, 'Ann', 'Continue');
  await expect(headline(ann)).toHaveText('Looking for a rival');
  await expect(ann.getByRole('link', { name: 'Race a bot' })).toBeHidden();
  await ann.clock.runFor(20_000);
  await expect(ann.getByRole('link', { name: 'Race a bot' })).toBeVisible();
  await button(bo, 'Find a match').click();
  await giveName(bo, 'Bo', 'Continue');

  const words = await wordsOf(world, pages);
  await find(ann, words[0]);
  await expect(scores(bo)).toHaveText(['0', '1']);
  await enter(ann, words[0]);
  await expect(verdict(ann)).toContainText('You already found');
  await expectNoScrolling(bo);
  await ann.reload();
  await expect(scores(ann)).toHaveText(['1', '0']);

  skip(world, 180);
  for (const page of pages) await button(page, 'Play on to the bitter end').click();
  await expect(bo.getByText('No clock', { exact: true })).toBeVisible();
  await find(bo, words.at(-1));
  for (const page of pages) {
    await button(page, 'I’m done').click();
    await agree(page, 'I’m done');
  }
  await expect(headline(bo)).toHaveText('You beat Ann');
  await expect(ann.locator('.spell-group', { hasText: 'Only Bo found' })).toContainText(
    words.at(-1),
  );
  await expectAccessible(ann);
  await button(bo, 'Leave').click();
  await expect(bo.locator('.figures dd')).toHaveText(['1', '0', '0']);
  await expect(ann.getByText('Your rival has left.')).toBeVisible();
});

test('a challenged game is played to the bell, and the rematch is won by default', async ({
  world,
  newProfile,
}) => {
  const pages = await phones(newProfile, 2);
  const [ann, bo] = pages;
  for (const page of pages) await page.goto(world.home + LIVE);
  await bo.getByLabel('Let players challenge me').click();
  await giveName(bo, 'Bo', 'Continue');
  await expect(bo.getByText('You can be found as Bo.')).toBeVisible();
  await ann.getByLabel('Their name').fill('bo');
  await button(ann, 'Challenge').click();
  await giveName(ann, 'Ann', 'Continue');
  await expect(ann.locator('.spell-challenges')).toContainText('Waiting for Bo to answer');
  await button(bo, 'Accept').click();

  await find(bo, (await wordsOf(world, pages))[0]);
  skip(world, 180);
  await button(ann, 'Finish now').click();
  await expect(headline(ann)).toHaveText('Bo wins');
  for (const page of pages) await button(page, 'Rematch').click();

  await find(bo, (await wordsOf(world, pages))[0]);
  await button(bo, 'Room').click();
  await agree(bo, 'Leave');
  await bo
    .getByRole('dialog', { name: 'Leave the room?' })
    .getByRole('button', { name: 'Leave' })
    .click();
  await agree(ann, 'Play on');
  await button(ann, 'Take the win').click();
  await expect(headline(ann)).toHaveText('You beat Bo');
  await button(ann, 'Leave').click();
  await expect(ann.locator('.figures dd')).toHaveText(['1', '0', '1']);
});

test('seats and moves outlast a restart of the server, and a full, ended or unknown room says so', async ({
  world,
  newProfile,
}) => {
  const [ann, bo, cy] = await phones(newProfile, 3);
  const code = await openRoom(ann, world, LIVE, 'Ann');
  await joinRoom(bo, world, code, 'Bo');
  await cy.goto(`${world.home}#/room/${code}`);
  await expect(cy.getByText('This room is full.')).toBeVisible();
  await cy.goto(`${world.home}#/room/BBBBBB`);
  await expect(cy.getByText('There is no room BBBBBB.')).toBeVisible();

  await button(ann, 'Start').click();
  const words = await wordsOf(world, [ann, bo]);
  await find(ann, words[0]);
  await world.server.stop();
  await enter(ann, words[1]);
  await world.addInstance({ PORT: new URL(world.url).port });
  await expect(bo.locator('.spell-player').last()).toContainText('2 words', { timeout: 20_000 });

  skip(world, 86_500);
  await expect(ann.getByText('This room has ended.')).toBeVisible();
});
