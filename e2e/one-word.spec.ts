import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/fixtures.ts';
import { agree, headline } from './support/shelf.ts';
import { button } from './support/game.ts';

const heading = (page) => page.locator('.one-word > h2');

test('pass the phone, by touch and then by keyboard, with a reload midway', async ({
  page,
  site,
}) => {
  const reason = page.locator('.one-word .error');
  await page.goto(`${site.url}#/games/one-word`);
  await page.getByLabel('Names').fill('Ann\n<b>Bo</b>');
  await button(page, 'Begin').tap();
  await expect(reason).toHaveText('It takes 3 to 8 players.');
  await page.getByLabel('Names').fill('Ann\n<b>Bo</b>, Cy\n');
  await button(page, 'Begin').tap();

  await page.getByLabel('Secret answer').fill('ice cream');
  await page.getByLabel('One-word clue').fill('very cold');
  await button(page, 'Set the clue').tap();
  await expect(reason).toContainText('must be one word');
  await expectAccessible(page);
  await page.getByLabel('One-word clue').fill('Cone');
  await button(page, 'Set the clue').tap();
  await expect(heading(page)).toHaveText('Pass to <b>Bo</b>');
  await page.getByLabel('Your one guess').fill('ICECREAMS');
  await button(page, 'Lock it in').tap();
  await page.reload();
  await expect(heading(page)).toHaveText('Pass to Cy');
  expect(await page.content()).not.toMatch(/ice ?cream/i);
  await expectAccessible(page);
  await page.getByLabel('Your one guess').fill('gelato');
  await button(page, 'Lock it in').tap();
  await expect(page.getByText('so Ann scores 25')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Accept: gelato').tap();
  await expect(page.getByText('Every guess is right, so Ann scores nothing.')).toBeVisible();

  await button(page, 'Next: <b>Bo</b> sets').press('Enter');
  for (const [title, keys] of [
    ['<b>Bo</b> sets', 'sea\tsalt'],
    ['Pass to Cy', 'seas'],
    ['Pass to Ann', 'pepper'],
  ]) {
    await expect(heading(page)).toHaveText(title);
    await expect(heading(page)).toBeFocused();
    for (const text of keys.split('\t')) {
      await page.keyboard.press('Tab');
      await page.keyboard.type(text);
    }
    await page.keyboard.press('Enter');
  }
  await button(page, 'Finish').press('Enter');
  await agree(page, 'Finish');
  await expect(headline(page)).toHaveText('A tie: <b>Bo</b>, Cy');
  await expect(page.locator('.game-result td')).toHaveText(['45', '45', '0']);
  await button(page, 'Play another').tap();
  await expect(page.getByLabel('Names')).toHaveValue('Ann\n<b>Bo</b>\nCy');
});
