import { guessing, saying, startChat } from '../../test/server/support/chat.ts';
import { expectAccessible } from '../support/access.ts';
import { TODAY } from '../support/fixtures.ts';
import { downloadButton, field, newestGuesses, reason, send, today } from '../support/inkling.ts';
import { expect, test as base } from '../support/server.ts';
import { button } from '../support/game.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
  chat: async ({}, use) => {
    const chat = await startChat();
    await use(chat);
    chat.stop();
  },
  serverEnv: ({ chat }, use) => use({ INKLING_URL: chat.url, INKLING_MODEL: 'stand-in' }),
});

test('the server guesses with no download, and when it fails the device is offered', async ({
  page,
  newProfile,
  world,
  chat,
}) => {
  await page.goto(`${world.home}#/games/inkling`);
  chat.answer = guessing('ingot', 'stoat', 'quilt', 'maple', today.word);
  await send(page, 'vague blorfle');
  await expect(newestGuesses(page)).toContainText(['ingot', 'stoat', 'quilt']);
  await expect(page.locator('.inkling-try .tag')).toContainText('came 5th');

  chat.answer = saying('I would rather not.');
  await send(page, today.reference);
  await expect(reason(page)).toContainText('No clue was spent.');
  await expect(field(page)).toHaveAccessibleName('Clue 2 of 3');
  await expectAccessible(page);
  await button(page, 'Use this device’s guesser').click();
  await downloadButton(page).click();
  await expect(page.locator('[data-result=won]')).toContainText('Guessed on the device', {
    timeout: 60_000,
  });

  // With this player's clue there are ten, and the next player gets their median as par.
  const clue = `${today.reference}!`;
  for (let n = 0; n < 9; n++)
    await world.stranger().ok('POST', '/inkling/solve', { day: TODAY, clue, device: `${n}` });
  await expect
    .poll(async () => (await world.stranger().ok('GET', `/inkling/day?day=${TODAY}`)).par)
    .toBe(clue.length);
  const next = await newProfile();
  await next.goto(`${world.home}#/games/inkling`);
  await expect(next.getByText(`Par ${clue.length}, today’s median`)).toBeVisible();
  chat.answer = guessing(today.word, 'stoat', 'quilt');
  await send(next, 'vaguely');
  await expect(next.locator('[data-result=won]')).toContainText(
    'Guessed on the server, by stand-in.',
  );
});
