import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/access.ts';
import { openArticle, WITH_FRAME_STORAGE } from './support/article.ts';
import { expectFirstLetterWithinBudget, expectFirstVisitWithinBudget } from './support/budget.ts';
import { englishFinder } from './support/english.ts';
import { DIST, expect, ROOT, test, TODAY } from './support/fixtures.ts';
import { draftGame, removeScratchFolders } from './support/game-folders.ts';
import { answerOn, clipboard, go, guess, scoredRows, tapWord, tiles } from './support/game.ts';

// One worker takes the whole file, so that each game is built once.
test.describe.configure({ mode: 'default', timeout: 300_000 });
test.use({ launchOptions: WITH_FRAME_STORAGE });
test.afterAll(removeScratchFolders);

const ARTICLE = 'https://example.org/artikel?id=7';
const drawing = (fill, width) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 40" fill="${fill}">
  <circle cx="20" cy="20" r="20"/><path d="M48 6h${width - 48}v12H48zm0 18h50v10H48z"/></svg>`;

const PAPERS = {
  de: {
    name: 'Wortwerk',
    sponsor: { name: 'Stadtwerke', url: 'https://example.org/werke', logo: 'sponsor.svg' },
    links: [
      { label: 'Impressum', url: '/impressum' },
      { label: 'Datenschutz', url: 'https://example.org/datenschutz' },
    ],
    colors: { brand: '#b3121f', set: '#2f6b3a', near: '#e8b84a' },
  },
  fr: {
    name: 'Le Mot du Matin',
    sponsor: { name: 'Librairie Voltaire', url: 'https://example.org/librairie' },
    links: [
      { label: 'Mentions légales', url: '/mentions' },
      { label: 'Confidentialité', url: 'https://example.org/confidentialite' },
    ],
  },
};

async function build(brand) {
  const files = { 'logo.svg': drawing('#222', 160), 'sponsor.svg': drawing('#fff', 110) };
  const game = await draftGame({ ...brand, files });
  await game.command('build');
  return game.dist;
}

function mount(site, dist) {
  site.mounts['/game/'] = dist;
  return `${site.origin}/game/`;
}

const tileSize = async (game) => (await tiles(game).first().boundingBox()).width;

for (const [language, paper] of Object.entries(PAPERS)) {
  test.describe(`a newspaper's game in ${language}`, () => {
    let dist;
    test.beforeAll(async () => {
      test.setTimeout(300_000);
      dist = await build({ ...paper, language, logo: 'logo.svg', shareUrl: ARTICLE });
    });

    test('is within the first-load budget @cached', async ({ page, site, newProfile }) => {
      const url = mount(site, dist);
      await expectFirstVisitWithinBudget(page, site, url);
      await expectFirstLetterWithinBudget(await newProfile(), site, url, dist);
    });

    test('shows its logo, sponsor and links, and no English', async ({ page, site }) => {
      const findEnglish = englishFinder(language);
      async function check(screen, within) {
        await page.waitForLoadState('networkidle');
        expect.soft(await findEnglish(page), screen).toEqual([]);
        if (!within) return;
        for (const { label, name, url } of [paper.sponsor, ...paper.links]) {
          const link = page.locator(within).getByRole('link', { name: label ?? name });
          await expect(link).toHaveAttribute('href', url);
          expect((await link.boundingBox()).height).toBeGreaterThanOrEqual(44);
        }
        if (paper.colors) await expectAccessible(page);
      }
      await page.goto(mount(site, dist));
      await expect(page.locator('.cover-art .logo')).toHaveJSProperty('naturalWidth', 480);
      await check('cover', '.cover');
      await page.locator('.cover button').tap();
      await expect(page.locator('.masthead > .logo')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('[data-key=enter]')).toBeInViewport({ ratio: 1 });
      await expect.poll(() => tileSize(page)).toBeGreaterThanOrEqual(32);
      await check('board');
      for (const day of ['2026-12-24', TODAY]) await tapWord(page, answerOn(day, dist));
      await check('result', '.result');
      await page.locator('.result a[href*=review]').click();
      await expect(page.locator('.result')).toHaveCount(0);
      await check('review');
      const screens =
        'practice stats create create/pack help archive day/2 history circle p/x pack/x nowhere';
      for (const screen of [...screens.split(' '), 'settings']) {
        await go(page, `#/${screen}`);
        await expect(page.locator('.screen > *').first()).toBeVisible();
        await check(screen, screen === 'settings' && '.settings');
      }
    });

    test('late logos shift nothing @cached', async ({ page, site }) => {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route(/masthead|logo-/, (route) => released.then(() => route.continue()));
      await page.goto(mount(site, dist), { waitUntil: 'domcontentloaded' });
      await page.keyboard.press('a');
      const boxes = () =>
        page
          .locator('.band, .band h1, .cell, .key')
          .evaluateAll((all) => all.map((el) => el.getBoundingClientRect().toJSON()));
      await expect(page.locator('html')).toHaveAttribute('data-fonts');
      const before = await boxes();
      release();
      await expect(page.locator('.masthead > .logo')).toHaveJSProperty('naturalWidth', 480);
      expect(await boxes()).toEqual(before);
    });

    test('plays, saves and shares inside an article on another site', async ({ page, site }) => {
      const game = await openArticle(page, mount(site, dist));
      await expect(game.locator('.cover')).toHaveCount(0);
      await expect(game.locator('.tabs')).toBeHidden();
      await expect.poll(() => tileSize(game)).toBeGreaterThanOrEqual(34);
      const miss = answerOn('2026-12-24', dist);
      await tapWord(game, miss);
      await page.reload();
      await expect.poll(() => scoredRows(game)).toEqual([miss]);
      await tapWord(game, answerOn(TODAY, dist));
      await game.locator('.result .button.primary').first().tap();
      await expect.poll(() => clipboard(page)).toContain(`${paper.name} 6 2/6`);
      expect((await clipboard(page)).split('\n').at(-1)).toBe(ARTICLE);
    });
  });
}

test.describe('in a frame', () => {
  test('the first page is compact before the engine comes @cached', async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    site.intercept = ({ url }) => !url.endsWith('?embed');
    await page.goto(`${site.url}?embed`, { waitUntil: 'domcontentloaded' });
    await expect(page.locator('[data-key=enter]')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.tabs')).toBeHidden();
    await expect.poll(() => tileSize(page)).toBeGreaterThanOrEqual(36);
  });

  test('Stats and Settings are in reach, with a way back', async ({ page, site }) => {
    const game = await openArticle(page, site.url);
    for (const name of ['Stats', 'Settings']) {
      await game.getByRole('link', { name }).tap();
      await expect(game.getByRole('heading', { level: 1 })).toContainText(name);
      await game.getByRole('link', { name: 'Back to Today' }).tap();
      await expect(game.locator('[data-board]')).toBeVisible();
    }
  });

  test('typing and Copy work when an editor has stripped `allow`', async ({ page, site }) => {
    const game = await openArticle(page, site.url, (html) => html.replace(/allow=".*"/, ''));
    const [first, ...rest] = answerOn();
    await game.locator(`[data-key=${first}]`).click();
    await page.keyboard.type(`${rest.join('')}\n`);
    await game.getByRole('button', { name: 'Copy' }).click();
    await expect.poll(() => clipboard(page)).toContain(`1/6\n\n🟦🟦🟦🟦🟦\n\n${site.url}`);
    await expect(game.getByRole('dialog')).toHaveCount(0);
  });

  test('with no storage, the game offers its own tab', async ({ page, site, context }) => {
    await context.addInitScript(() => {
      for (const name of window === top ? [] : ['localStorage', 'indexedDB']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        });
      }
    });
    const game = await openArticle(page, site.url);
    await tapWord(game, 'crane');
    await expect(game.getByText('Games can’t be saved here.')).toBeVisible();
    expect(await tileSize(game)).toBeGreaterThanOrEqual(36);
    const opening = context.waitForEvent('page');
    await game.getByRole('button', { name: 'Open in its own tab' }).tap();
    const tab = await opening;
    await expect(tab.locator('.cover')).toBeVisible();
    expect(tab.url()).toBe(site.url);
  });
});

test('a brand with no logo, sponsor or links has nothing of them in its first page', () => {
  expect(readFileSync(join(DIST, 'index.html'), 'utf8')).not.toMatch(
    /masthead|small-print|sponsor/,
  );
});

test.describe('with every feature off', () => {
  const features = { circle: false, coach: false, create: false, archive: false };
  const ROUTES = [
    'circle',
    'review/daily/2026-12-25',
    'create',
    'pack/x',
    'pack-result/x',
    'archive',
    'day/2',
  ];
  const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
  let dist;
  test.beforeAll(async () => {
    test.setTimeout(300_000);
    const url = 'https://example.org/game/index.html';
    dist = await build({ name: 'Plain', id: 'tessera', samples: true, games: [], url, features });
  });

  test('their code is not in the build', () => {
    const code = (folder) =>
      readdirSync(join(folder, 'assets'))
        .filter((name) => name.endsWith('.js'))
        .map((name) => readFileSync(join(folder, 'assets', name), 'utf8'))
        .join();
    const [whole, plain] = [code(DIST), code(dist)];
    for (const file of [
      'features/circle/copy/circle',
      'games/word/coach/copy/review',
      'games/word/coach/copy/hints',
      'games/word/coach/copy/skill',
      'games/word/copy/create',
      'games/word/packs/copy/packs',
      'games/word/archive/copy/archive',
    ]) {
      const [longest] = Object.values(json(join(ROOT, `src/${file}.json`)))
        .filter((text) => typeof text === 'string' && !text.includes('{@'))
        .sort((a, b) => b.length - a.length);
      expect([whole.includes(longest), plain.includes(longest)], file).toEqual([true, false]);
    }
    expect(readdirSync(join(dist, 'assets')).join()).not.toContain('worker');
  });

  test('the manifest opens the page by name, and has no shortcut to Create', () => {
    const { start_url, shortcuts } = json(join(dist, 'manifest.webmanifest'));
    expect([start_url, ...shortcuts.map(({ url }) => url)]).toEqual([
      './index.html',
      './index.html#/practice',
      './index.html#/stats',
    ]);
  });

  test('nothing leads to one, and its address says so', async ({ page, site }) => {
    async function expectNoWayThere() {
      await page.waitForLoadState('networkidle');
      const links = await page.locator('a').evaluateAll((all) => all.map(({ hash }) => hash));
      expect.soft(links.join()).not.toMatch(/#\/(circle|review|create|pack|archive|day)/);
      const text = await page.locator('body').innerText();
      expect.soft(text).not.toMatch(/\b(circles?|coach|review|hints?|create|archive|packs?)\b/i);
    }
    await page.goto(mount(site, dist));
    await expectNoWayThere();
    await guess(page, answerOn(TODAY, dist));
    await expect(page.locator('.result')).toBeVisible();
    await expectNoWayThere();
    for (const screen of ['practice', 'stats', 'settings', 'help', 'history', 'p/x']) {
      await go(page, `#/${screen}`);
      await expect(page.locator('.screen > *').first()).toBeVisible();
      await expectNoWayThere();
    }
    for (const route of ROUTES) {
      await go(page, `#/${route}`);
      await expect(page.locator('.dead-end')).toContainText('Plain doesn’t offer this.');
    }
  });

  test('a friend’s link plays, and what they stored is kept', async ({ page, site }) => {
    const released = join(ROOT, 'test/released/863dacb');
    await page.goto(`${site.url}#/history`);
    await page.locator('input[type=file]').setInputFiles(join(released, 'backup.json'));
    await page.locator('dialog .button.primary').click();
    await page.getByRole('button', { name: 'Done' }).click();
    await go(page, '#/create');
    await page.getByLabel(/^Word/).first().fill('crane');
    await page.getByRole('button', { name: 'Create link' }).first().click();
    const { hash } = new URL(await page.getByLabel('Link', { exact: true }).inputValue());
    async function backup(url) {
      await page.goto(`${url}#/history`);
      const saving = page.waitForEvent('download');
      await page.getByRole('button', { name: /^Save.* backup/ }).click();
      const { circles, puzzles } = json(await (await saving).path());
      return { circles, puzzles };
    }
    const before = await backup(site.url);
    expect(before.circles).not.toHaveLength(0);

    const url = mount(site, dist);
    await page.goto(url + hash);
    await expect(tiles(page).first()).toBeVisible();
    await guess(page, 'crane');
    await expect(page.locator('.result')).toBeVisible();
    await expect(page.locator('a[href*=create]')).toHaveCount(0);
    expect(await backup(url)).toEqual(before);
  });
});
