import { expectAccessible } from '../support/access.ts';
import { TODAY } from '../support/fixtures.ts';
import { button, clipboard, go, wake } from '../support/game.ts';
import { liveClub } from '../support/live-club.ts';
import { expect, signInAs, test } from '../support/server.ts';
import { headline } from '../support/shelf.ts';

const GAME = '#/games/one-word';

test.use({ startTime: `${TODAY}T09:00:00Z` });

test('in a circle: the setter watches, a guesser waits, and the result is kept and shared', async ({
  page: bo,
  world,
  newProfile,
}) => {
  await bo.goto(world.home + GAME);
  await expect(bo.getByText('The daily clue is played in a live circle')).toBeVisible();
  const { path, members } = await liveClub(world, ['Ada', 'Bo', 'Cy']);
  const ada = await newProfile({ viewport: { width: 360, height: 640 } });
  for (const [n, page] of [ada, bo].entries()) {
    await signInAs(page, world, members[n]);
    await go(page, GAME);
  }
  await expect(bo.getByText('Waiting for Ada to set')).toBeVisible();
  await bo.getByText('Prepare your next clue').tap();
  await bo.getByLabel('Secret answer').fill('sea');
  await bo.getByLabel('One-word clue').fill('salt');
  await expectAccessible(bo);
  await button(bo, 'Keep it for my turn').tap();
  await expect(bo.getByText('Your next clue is ready')).toBeVisible();

  await ada.getByLabel('Secret answer').fill('zebra');
  await ada.getByLabel('One-word clue').fill('Zebras');
  await ada.keyboard.press('Enter');
  await expect(ada.getByText('The clue can’t be the answer')).toBeVisible();
  await ada.getByLabel('One-word clue').fill('stripes');
  await ada.keyboard.press('Enter');
  await expect(ada.getByText('Nobody has guessed.')).toBeVisible();

  await wake(bo);
  await bo.getByLabel('Your one guess').fill('okapi');
  await bo.context().setOffline(true);
  await button(bo, 'Lock it in').tap();
  await expect(bo.locator('form .error').first()).toContainText('connection');
  await bo.context().setOffline(false);
  await button(bo, 'Lock it in').tap();
  await expect(bo.getByText('You said “okapi”')).toBeVisible();
  await bo.reload();
  await expect(bo.getByText('Still to guess: Cy')).toBeVisible();
  expect(await bo.content()).not.toContain('zebra');
  await wake(ada);
  await button(ada, 'Accept: okapi').click();
  await expect(button(ada, 'Undo: okapi')).toBeVisible();
  await expectAccessible(ada);

  await members[2].ok('PUT', `${path}/one-word/guess`, { day: TODAY, word: 'tiger' });
  await wake(bo);
  await expect(headline(bo)).toHaveText('25 points');
  await expectAccessible(bo);
  await button(bo, 'Copy').tap();
  expect(await clipboard(bo)).toMatch(/^Tessera One Word #25 25\/25\n🟦⬛\n/);
  await go(bo, '#/games');
  await expect(bo.locator(`.shelf-card[href="${GAME}"]`)).toContainText('Done · 25/25');
});
