import { expect, test } from './support/fixtures.ts';
import { answerOn, guess, scoredRows, tapKeys, tiles, type } from './support/game.ts';

/** Opens Today with the engine held back, and gives the function that lets it through. */
async function openWithoutEngine(page, site) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js$/, (route) => released.then(() => route.continue()).catch(() => {}));
  await page.goto(site.url, { waitUntil: 'domcontentloaded' });
  return async () => {
    release();
    // Only the engine gives the page this title.
    await expect(page).toHaveTitle(/·/);
  };
}

test('the cover, board and keyboard come as HTML', async ({ request, site }) => {
  const markup = (await (await request.get(site.url)).text()).split('<body')[1];
  expect(markup.match(/data-tile/g)).toHaveLength(30);
  expect(markup.match(/data-key=/g)).toHaveLength(28);
  expect(markup).toContain('class="cover"');
});

test('no key or tap is lost or doubled in the hand-over', async ({ page, site }) => {
  const handOver = await openWithoutEngine(page, site);
  await page.getByRole('button', { name: 'Play' }).tap();
  await tapKeys(page, [...'tilx', 'backspace', ...'es', 'enter']);
  await type(page, 'doves');
  await page.keyboard.type('cr');
  await expect(tiles(page).first()).toHaveText('t');
  const key = await page.locator('[data-key=o]').boundingBox();
  await page.mouse.move(key.x + 9, key.y + 9);
  await page.mouse.down();
  await handOver();
  await page.mouse.up();
  await expect.poll(() => scoredRows(page)).toEqual(['tiles', 'doves']);
  await expect(page.locator('[data-state=typed][data-tile]')).toHaveText([...'cro']);
});

test('a guess that was entered before the engine came outlives a reload', async ({
  page,
  site,
}) => {
  const handOver = await openWithoutEngine(page, site);
  await type(page, 'tiles');
  await page.reload({ waitUntil: 'domcontentloaded' });
  await handOver();
  await expect.poll(() => scoredRows(page)).toEqual(['tiles']);
});

for (const [screen, words] of [
  ['the cover', []],
  ['a game under way', ['tiles']],
]) {
  test(`the engine moves and replaces nothing of ${screen}`, async ({ page, site }) => {
    await page.goto(site.url);
    await guess(page, ...words);
    await page.goto('about:blank');
    const handOver = await openWithoutEngine(page, site);
    expect(await scoredRows(page)).toEqual(words);
    const shown = await page.evaluateHandle(() =>
      [...document.querySelectorAll('body *')].filter((el) => el.checkVisibility()),
    );
    const look = () =>
      shown.evaluate((all) =>
        all.map((el) => [el.isConnected, el.textContent, el.getBoundingClientRect().toJSON()]),
      );
    const before = await look();
    await handOver();
    expect(await look()).toEqual(before);
  });
}

test('a finished game never shows an empty board first', async ({ page, site }) => {
  await page.goto(site.url);
  await guess(page, answerOn());
  await page.goto('about:blank');
  const handOver = await openWithoutEngine(page, site);
  await expect(page.locator('[data-key], .cover')).toHaveCount(0);
  await handOver();
  await expect(page.locator('[data-result=won]')).toBeVisible();
});

test('a tab that is tapped before the engine comes is the one that opens', async ({
  page,
  site,
}) => {
  const handOver = await openWithoutEngine(page, site);
  await page.getByRole('link', { name: 'Stats' }).tap();
  await handOver();
  await expect(page.locator('[data-stat=played]')).toBeVisible();
  await expect(page.locator('.cover')).toHaveCount(0);
});

test('a tab that is tapped just as the engine comes opens alone', async ({ page, site }) => {
  const handOver = await openWithoutEngine(page, site);
  // The address changes a moment before the page is told that it has.
  await page.evaluate(() => history.pushState(null, '', '#/stats'));
  await handOver();
  await expect(page.locator('[data-stat=played]')).toBeVisible();
  await expect(page.locator('.cover,[data-board]')).toHaveCount(0);
});
