import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/fixtures.ts';
import { answerOn, button, go, guess, MISSES, tiles } from './support/game.ts';
import { agree, catalog } from './support/shelf.ts';

const PLACES = { Games: '#/games', Archive: '#/archive', Circle: '#/circle' };

const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Each place has one link, in view, labelled in words and large enough to tap. */
async function expectPlaces(page) {
  for (const [name, address] of Object.entries(PLACES)) {
    const place = link(page, name);
    await expect(place).toHaveText(name);
    await expect(place).toHaveAttribute('href', address);
    await expect(place).toBeInViewport({ ratio: 1 });
    const { width, height } = await place.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
}

const expectNoScroll = async (page) =>
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);

test('the places are in view on the cover, the board and every word result', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await expectPlaces(page);
  await guess(page, 'tiles');
  await expectPlaces(page);
  await button(page, 'Dismiss').tap();
  expect((await tiles(page).last().boundingBox()).height).toBeGreaterThanOrEqual(48);

  for (const [route, words] of [
    [undefined, [answerOn()]],
    ['#/p/tyclvo.TWFyYQ', ['maple']],
    ['#/day/358', MISSES],
  ]) {
    if (route) await go(page, route);
    await guess(page, ...words);
    await expect(button(page, 'Share')).toBeVisible();
    await expectPlaces(page);
    await expectNoScroll(page);
  }
});

test('each daily result leads to the next unplayed game, which is fetched no sooner', async ({
  page,
  site,
}) => {
  await page.goto(site.url, { waitUntil: 'networkidle' });
  expect(site.sent.filter(({ path }) => /shelf|catalog-(?!entry)/.test(path))).toEqual([]);
  await guess(page, answerOn());
  await expect(link(page, `Play next ${catalog[0].title}`)).toBeInViewport({ ratio: 1 });
  const screens = RegExp(`/(${catalog.map(({ id }) => id).join('|')}|accepted)-`);
  expect(site.sent.filter(({ path }) => screens.test(path))).toEqual([]);
  await expectAccessible(page);

  await go(page, '#/games/scramble');
  expect((await link(page, 'Daily').boundingBox()).height).toBeGreaterThanOrEqual(44);
  await button(page, 'Play without the clock').tap();
  await button(page, 'Finish').tap();
  await agree(page, 'Finish');
  const { title } = catalog[catalog.findIndex(({ id }) => id === 'scramble') + 1];
  await expect(link(page, `Play next ${title}`)).toBeVisible();
  await expectPlaces(page);
  await expectAccessible(page);
  await link(page, `Play next ${title}`).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
});

test('a result is whole when the shelf cannot be fetched', async ({ page, site }) => {
  site.intercept = ({ url }, response) =>
    url.includes('/shelf-') && !!response.writeHead(404).end();
  await page.goto(site.url);
  await guess(page, answerOn());
  await expect(link(page, 'Review')).toBeVisible();
  await expect(page.locator('.next-game')).toHaveCount(0);
});

test('every screen lights its tab, and names the way back', async ({ page, site }) => {
  await page.goto(`${site.url}#/practice`);
  await link(page, 'How to play').tap();
  await link(page, 'Back').tap();
  await expect(page).toHaveTitle('Practice · Tessera');
  await expect(page.locator('.back')).toHaveCount(0);

  for (const [route, tab, parent, address] of [
    ['#/games', 'Today', 'Today', '#/'],
    ['#/games/margin', 'Today', 'Games', '#/games'],
    ['#/archive', 'Today', 'Today', '#/'],
    ['#/day/350', 'Today', 'Archive', '#/archive'],
    ['#/circle', 'Today', 'Today', '#/'],
    ['#/p/tyclvo', 'Today', 'Today', '#/'],
    ['#/history', 'Settings', 'Settings', '#/settings'],
    ['#/nowhere', 'Today', 'Today', '#/'],
  ]) {
    await go(page, route);
    await expect(page.locator('.tabs [aria-current]'), route).toHaveText(tab);
    await expect(link(page, `Back to ${parent}`), route).toHaveAttribute('href', address);
  }
});

test('a wide screen has the places in its top bar, and lights the one that is open', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(site.url);
  await expectPlaces(page);
  await link(page, 'Stats').click();
  await expectPlaces(page);
  await link(page, 'Archive').click();
  await expect(link(page, 'Archive')).toHaveAttribute('aria-current', 'page');
  await expectAccessible(page);
});
