import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/access.ts';
import { expectFirstLetterWithinBudget, expectFirstVisitWithinBudget } from './support/budget.ts';
import { DIST, expect, test, TODAY } from './support/fixtures.ts';
import { draftGame, removeScratchFolders, setBrand } from './support/game-folders.ts';
import { clipboard, go, guess, offlineReady, scoredRows, tiles } from './support/game.ts';

// One worker, so that each game is built once.
test.describe.configure({ mode: 'default', timeout: 300_000 });

let long;
let short;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  long = await draftGame({
    name: 'The Potting Shed Gazette',
    tagline: 'A word from the garden, every morning, for all the allotment holders of Elm Lane.',
    url: 'https://example.org/shed/',
    wordLength: 8,
    tries: 10,
    tileWords: { set: 'Rooted', near: 'Sprouting', out: 'Weed' },
    colors: { ground: '#eef2e6', set: '#2f6b3a', near: '#7a3e9d' },
    copy: { 'today.play': 'Dig in' },
  });
  const run = ['--from', '2026-12-24', '--until', '2026-12-26', '--title', 'Winter blooms'];
  await long.importWords('camellia, snowdrop, primrose', ...run);
  await long.command('build');
  short = await draftGame({ name: 'Quad', wordLength: 4, tries: 10, games: [], answers: 'fern' });
  await short.command('build');
});
test.afterAll(removeScratchFolders);

function mount(site, path, { dist }) {
  site.mounts[path] = dist;
  return site.origin + path;
}

const passCover = (page) => page.locator('.cover button').click();

test('a themed run has its title, and the brand its words, colours and address', async ({
  page,
  site,
}) => {
  await page.goto(mount(site, '/shed/', long));
  await expect(page.locator('.cover')).toContainText('No. 6 · Winter blooms');
  await page.getByRole('button', { name: 'Dig in' }).click();
  await expect(page.getByRole('banner')).toContainText('Winter blooms');
  await guess(page, 'sandwich', 'snowdrop');
  await expect(tiles(page).first()).toHaveAccessibleName(/Rooted/);
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect
    .poll(() => clipboard(page))
    .toBe(
      `The Potting Shed Gazette 6 2/10\n\n🟩⬛🟪🟪🟪⬛⬛⬛\n${'🟩'.repeat(8)}\n\nhttps://example.org/shed/`,
    );
  await expectAccessible(page);

  await page.clock.setSystemTime('2026-12-27T12:00:00Z');
  await page.goto('about:blank');
  await page.goto(mount(site, '/shed/', long));
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.cover b')).toHaveText('No. 8');
});

test('after a rebrand no screen, string or file says Tessera, Set, Near or Out', async ({
  page,
  site,
}) => {
  // A sentence may begin "Set a reminder" or "Out of time": a tile's name stands alone.
  const oldWords = /Tessera|\b(Set|Near|Out)\b(?! \p{Ll})/u;
  await page.goto(mount(site, '/shed/', long));
  await passCover(page);
  await guess(page, 'sandwich', 'snowdrop');
  const routes = `practice stats create settings help archive history circle games
    review/daily/${TODAY} games/spellbound games/scramble games/margin nowhere`;
  for (const route of routes.split(/\s+/)) {
    await go(page, `#/${route}`);
    await page.waitForLoadState('networkidle');
    const said = `${await page.title()}\n${await page.locator('body').ariaSnapshot()}`;
    expect(said, route).not.toMatch(oldWords);
  }

  const files = readdirSync(long.dist, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => /\.(js|html|webmanifest|svg)$/.test(name))) {
    const text = readFileSync(join(long.dist, file), 'utf8');
    expect(text.match(/.{0,40}Tessera.{0,40}/)?.[0], file).toBeUndefined();
  }
  for (const file of files.filter((name) => /\.(webp|png|jpg|svg)$/.test(name))) {
    const [own, original] = [long.dist, DIST].map((dist) => readFileSync(join(dist, file)));
    expect(own.equals(original), file).toBe(false);
  }
});

test('4 and 8 letters with 10 tries fit 360x640, in play and at the end', async ({
  page,
  site,
}) => {
  const overflow = () =>
    page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
  const games = [
    [short, 'oaks bees moss twig leaf bark root seed vine fern'],
    [
      long,
      'sandwich elephant mountain question birthday computer hospital umbrella painting snowdrop',
    ],
  ];
  for (const [game, text] of games) {
    const words = text.split(' ');
    await page.goto(mount(site, `/${words[0]}/`, game));
    await passCover(page);
    await expect(tiles(page)).toHaveCount(10 * words[0].length);
    const key = page.locator('[data-key=enter]');
    for (const part of [tiles(page).first(), tiles(page).last(), key, page.getByRole('navigation')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const [lastTile, firstKey] = [tiles(page).last(), page.locator('[data-key=q]')];
    const [tileBox, keyBox] = [await lastTile.boundingBox(), await firstKey.boundingBox()];
    expect(tileBox.y + tileBox.height).toBeLessThan(keyBox.y);
    expect(tileBox.height).toBeGreaterThanOrEqual(24);
    expect(keyBox.height).toBeGreaterThanOrEqual(44);
    expect(await overflow()).toEqual([0, 0]);

    await guess(page, ...words);
    await expect(page.locator('[data-result=won]')).toContainText('Solved in 10 guesses');
    await expect(page.getByRole('button', { name: 'Copy' })).toBeInViewport({ ratio: 1 });
  }
});

test('a rebranded site meets the first-load budget @cached', async ({ page, site, newProfile }) => {
  const url = mount(site, '/shed/', long);
  await expectFirstVisitWithinBudget(page, site, url);
  await expectFirstLetterWithinBudget(await newProfile(), site, url, long.dist);
});

test('a game that is off the shelf is not in the build', () => {
  const mentionsIt = ({ dist }) =>
    readdirSync(join(dist, 'assets')).some((name) =>
      readFileSync(join(dist, 'assets', name), 'utf8').includes('Spellbound'),
    );
  expect([long, short].map(mentionsIt)).toEqual([true, false]);
});

test('two games on one origin share no data and no cache @cached', async ({ page, site }) => {
  const [quadUrl, shedUrl] = [mount(site, '/quad/', short), mount(site, '/shed/', long)];
  await page.goto(quadUrl);
  await passCover(page);
  await guess(page, 'moss', 'fern');
  await go(page, '#/settings');
  await page.getByLabel('High contrast').check();
  await offlineReady(page);

  await page.goto(shedUrl);
  await passCover(page);
  await expect(page.locator('html')).not.toHaveAttribute('data-contrast');
  await guess(page, 'sandwich');
  await offlineReady(page);
  await go(page, '#/stats');
  await expect(page.locator('[data-stat=played]')).toHaveText('0');

  const names = await page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...(await caches.keys()),
  ]);
  const ids = [short, long].map(
    ({ dir }) => JSON.parse(readFileSync(join(dir, 'brand.json'), 'utf8')).id,
  );
  expect(names.filter((name) => !ids.some((id) => name.includes(id)))).toEqual([]);

  await site.stop();
  for (const [url, rows] of [
    [quadUrl, ['moss', 'fern']],
    [shedUrl, ['sandwich']],
  ]) {
    await page.goto(url);
    await expect.poll(() => scoredRows(page)).toEqual(rows);
  }
});

test('a renamed game keeps its history, even at a new path', async ({ page, site }) => {
  await page.goto(mount(site, '/quad/', short));
  await passCover(page);
  await guess(page, 'fern');
  await expect(page.locator('[data-result=won]')).toBeVisible();

  setBrand(short.dir, { name: 'Fourfold' });
  await short.command('build');
  await page.goto(`${mount(site, '/fourfold/', short)}#/stats`);
  await expect(page).toHaveTitle(/Fourfold/);
  await expect(page.locator('[data-stat=played]')).toHaveText('1');
  await expect(page.locator('[data-stat=streak]')).toHaveText('1');
});
