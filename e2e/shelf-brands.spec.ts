import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dailyPuzzle } from '../src/games/scramble/rules/schedule.ts';
import { DIST, expect, ROOT, test } from './support/fixtures.ts';
import { serveBuild } from './support/brand-build.ts';
import { button, clipboard, go, type } from './support/game.ts';
import { catalog, gameData, headline, setClock } from './support/shelf.ts';

test.use({ serviceWorkers: 'allow' });

const DAY = 24 * 3600;

/** Which of `marks` a site's file names, code and styles hold. */
function shipped(dist, marks) {
  const names = [
    'index.html',
    'sw.js',
    ...readdirSync(join(dist, 'assets')).map((name) => `assets/${name}`),
  ];
  const code = names.filter((name) => /\.(html|js|css)$/.test(name));
  const text = [...names, ...code.map((name) => readFileSync(join(dist, name), 'utf8'))].join();
  return marks.filter((mark) => text.includes(mark));
}

test('a brand with no games ships none of the shelf', async ({ page, site }) => {
  const marks = [
    ...catalog.map(({ blurb }) => blurb),
    'accepted-',
    'shelf-card',
    'game-stage',
    'pad-word',
    '.honeycomb',
  ];
  expect(shipped(DIST, marks)).toEqual(marks);
  expect(shipped(await serveBuild(site, ROOT, { games: [] }), marks)).toEqual([]);
  await page.goto(site.url);
  await expect(page.locator('.band a[href="#/help"]')).toBeAttached();
  await expect(page.locator('a[href="#/games"]')).toHaveCount(0);
  await go(page, '#/games/scramble');
  await expect(page.locator('.dead-end')).toBeVisible();
});

test('a Spanish brand runs one game as an event, which opens and retires by itself', async ({
  page,
  site,
}) => {
  const dir = test.info().outputPath('game');
  mkdirSync(join(dir, 'words'), { recursive: true });
  writeFileSync(join(dir, 'words/answers.txt'), 'playa\nnieve\nlibro\n');
  const brand = { name: 'Teselas', startDate: '2026-01-01', language: 'es', games: ['scramble'] };
  writeFileSync(join(dir, 'brand.json'), JSON.stringify(brand));
  const asEvent = {
    name: 'event',
    // The build copies an entry's dates into its list of games before any plugin sees them.
    transform: (code, id) =>
      /(scramble\/entry\.ts|virtual:listed-games)$/.test(id)
        ? code.replace(/"?firstDay/, `from: '2026-12-25', until: '2026-12-26', $&`)
        : null,
  };
  const dist = await serveBuild(site, dir, {}, [asEvent]);
  expect(shipped(dist, ['nine-tile', 'hive-cell', 'Spellbound'])).toEqual(['nine-tile']);
  const titles = page.locator('.shelf-card h2');

  await setClock(page, -DAY);
  await page.goto(`${site.url}#/games/scramble`);
  await expect(page.getByText('Scramble empieza el 25 de diciembre')).toBeVisible();
  await go(page, '#/games');
  await expect(titles).toHaveText(['Teselas']);
  await setClock(page, 0);
  await expect(titles).toHaveText(['Teselas', 'Scramble']);
  await page.getByRole('link', { name: /en inglés.*Hasta el 26 dic/ }).tap();
  await button(page, 'Empezar').tap();
  await type(page, dailyPuzzle(25, gameData('scramble', 'schedule')).answer);
  await setClock(page, 60);
  await expect(headline(page)).toBeVisible();
  await button(page, 'Copiar').tap();
  expect(await clipboard(page)).toMatch(/^Teselas Scramble #25 25\//);

  await setClock(page, 2 * DAY);
  await expect(page.getByText('Scramble estuvo hasta el 26 de diciembre')).toBeVisible();
  await go(page, '#/games');
  await expect(titles).toHaveText(['Teselas']);
  await go(page, '#/stats');
  await page.getByRole('radio', { name: 'Scramble' }).check();
  await expect(page.locator('[data-game=scramble]')).toContainText('Terminado');
  await expect(page.locator('[data-game=scramble] dd').first()).toHaveText('1');
});
