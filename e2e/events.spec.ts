import { daysBetween } from '../src/core/calendar.ts';
import { expectAccessible } from './support/access.ts';
import { addFound, pasteChat } from './support/circle.ts';
import { expect, test, TODAY } from './support/fixtures.ts';
import { button, clipboard, go, message } from './support/game.ts';
import { expectNoScrolling, headline, readChat, setClock } from './support/shelf.ts';

const option = (page, name) => page.locator('.event-option', { hasText: name });
const summary = (page) => page.locator('.verdict .soft');

async function openOn(page, site, day, route) {
  await setClock(page, daysBetween(TODAY, day) * 86_400);
  await page.goto('about:blank');
  await page.goto(`${site.url}#/${route}`);
}

test('the slot changes by itself, and an event says when it is back', async ({ page, site }) => {
  const slot = page.locator('.shelf-card', { hasText: 'Until' }).locator('h2');
  await openOn(page, site, '2026-12-25', 'games');
  await expect(slot).toHaveText('Quarry');
  await expectAccessible(page);
  await setClock(page, 3 * 86_400);
  await expect(slot).toHaveText('Ante');
  await setClock(page, 17 * 86_400);
  await expect(slot).toHaveText('Cache');
  await go(page, '#/games/quarry');
  await expect(page.getByText('Quarry opens on 25 January 2027.')).toBeVisible();
});

test('Quarry: a companion is kept from Monday to Friday, and tires', async ({ page, site }) => {
  await openOn(page, site, '2026-12-21', 'games/quarry');
  await expect(page.locator('.quarry-forecast li')).toHaveCount(5);
  await expectNoScrolling(page);
  await expectAccessible(page);
  await option(page, 'Goat').tap();
  await button(page, 'Change').tap();
  await option(page, 'Mole').tap();
  await expectNoScrolling(page);
  await expectAccessible(page);
  await option(page, 'cliffs').tap();
  await expect(headline(page)).toHaveText(/^Mole found \d+ stones$/);
  await expectAccessible(page);
  const found = await headline(page).textContent();
  await page.reload();
  await expect(headline(page)).toHaveText(found);

  await openOn(page, site, '2026-12-23', 'games/quarry');
  await option(page, 'cliffs').press('Enter');
  await expect(summary(page)).toHaveText('1 energy left this week');
  await openOn(page, site, '2026-12-25', 'games/quarry');
  await option(page, 'cliffs').press('Enter');
  await expect(message(page, 'enough energy')).toBeVisible();
  await option(page, 'stream').press('Enter');
  await expect(page.locator('.event-run .is-played')).toHaveCount(3);
  await expect(page.getByText('That was the last puzzle of this event.')).toBeVisible();
  await button(page, 'Copy').tap();
  expect(readChat(`Ada: ${await clipboard(page)}`).results).toMatchObject([
    { game: 'quarry', number: 26 },
  ]);
});

test('Ante: stones are banked or staked, and a reload tosses nothing again', async ({
  page,
  site,
}) => {
  await openOn(page, site, '2027-01-01', 'games/ante');
  await expect(page.locator('.ante dd')).toHaveText(['30', '3']);
  await page.getByRole('radio', { name: 'Tails' }).tap();
  await expectNoScrolling(page);
  await expectAccessible(page);
  await button(page, 'Stake 10 on tails').tap();
  await expect(headline(page)).toHaveText(/^(Tails: 20|Heads: 0) points$/);
  await expectAccessible(page);
  const tossed = await headline(page).textContent();
  await page.reload();
  await expect(headline(page)).toHaveText(tossed);

  await openOn(page, site, '2027-01-02', 'games/ante');
  await expect(page.getByText(`Your tosses this week: ${tossed.slice(0, 5)}.`)).toBeVisible();
  await page.getByRole('slider', { name: 'Stones' }).press('End');
  await button(page, 'Bank 20').press('Enter');
  await expect(summary(page)).toHaveText('0 stones left this week');
  await openOn(page, site, '2027-01-03', 'games/ante');
  await button(page, 'Bank 0').press('Enter');
  await expect(summary(page)).toHaveText('That’s the week done.');
});

test('Cache: a piece a day makes the door whole', async ({ page, site }) => {
  await openOn(page, site, '2027-01-11', 'games/cache');
  await button(page, 'Choose a place').tap();
  await expect(message(page, 'Choose a place')).toBeVisible();
  for (let day = 11; day <= 24; day++) {
    await openOn(page, site, `2027-01-${day}`, 'games/cache');
    const press = (control) => (day % 2 ? control.tap() : control.press('Enter'));
    await expect(page.locator('.cache-gap')).toHaveCount(25 - day);
    await press(page.locator('.cache-offer').last());
    const gap = page.locator('.cache-gap').last();
    const worth = await gap.textContent();
    await press(gap);
    if (day === 17) await expectNoScrolling(page).then(() => expectAccessible(page));
    await press(button(page, `Lay it for ${worth}`));
    await expect(headline(page)).toHaveText(`${worth} points`);
  }
  await expect(summary(page)).toHaveText('The door is whole.');
  await expectAccessible(page);
});

test('during Cache, a circle builds a vault of its members’ pieces', async ({ page, site }) => {
  await openOn(page, site, '2027-01-12', 'circle');
  const chat = [
    'Ada: Tessera Cache #42 7/25',
    'Ada: Tessera Cache #43 7/25',
    'Ada: Tessera Cache #44 11/25',
    'Bo: Tessera Cache #44 7/25',
  ];
  await pasteChat(page, chat.join('\n'));
  await addFound(page);
  await expect(page.getByText('The circle’s vault: 3 of 20 pieces laid')).toBeVisible();
  await expect(page.locator('.together .player-stone')).toHaveText(['A', 'A', 'B']);
  await expectAccessible(page);
});
