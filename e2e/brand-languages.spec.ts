import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BEFORE_FIRST_LETTER, expectFirstVisitWithinBudget } from './support/budget.ts';
import { expect, test, TODAY } from './support/fixtures.ts';
import { draftGame, removeScratchFolders } from './support/game-folders.ts';
import { go, scoredRows, tapWord } from './support/game.ts';

test.use({ serviceWorkers: 'allow' });

test.describe.configure({ timeout: 300_000 });
test.afterAll(removeScratchFolders);

const LANGUAGES = {
  Spanish: {
    brand: { name: 'La Palabrita', language: 'es' },
    copy: {
      play: 'Jugar',
      word: /^Palabra/,
      name: /^Tu nombre/,
      make: 'Crear enlace',
      link: 'Enlace',
    },
    // A plural, from the language's dictionary.
    miss: 'niños',
    answer: { given: 'ÁRBOL', typed: 'arbol', shown: 'ÁRBOL' },
    friend: { given: 'Cañón', typed: 'cañon', from: 'Iñaki' },
  },
  Cyrillic: {
    brand: { name: 'Словечко', language: 'ru', answers: 'книга, Слово, школа' },
    miss: 'слово',
    answer: { given: 'Актёр', typed: 'актер', shown: 'АКТЁР' },
    friend: { given: 'ШКОЛА', typed: 'школа', from: 'Маша' },
  },
  Turkish: {
    brand: { name: 'Kelimece', language: 'tr', answers: 'IRMAK, çiçek, kitap' },
    miss: 'ırmak',
    answer: { given: 'İKLİM', typed: 'iklim', shown: 'İKLİM' },
    friend: { given: 'IRMAK', typed: 'ırmak', from: 'İpek' },
  },
};
const ENGLISH = {
  play: 'Play',
  word: /^Word/,
  name: /^Your name/,
  make: 'Create link',
  link: 'Link',
};

/** Playwright's keyboard knows only the US layout, so these go straight to the browser. */
async function typeWord(page, word) {
  const session = await page.context().newCDPSession(page);
  for (const key of word) await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key });
  await page.keyboard.press('Enter');
}

for (const [title, { brand, copy = ENGLISH, miss, answer, friend }] of Object.entries(LANGUAGES)) {
  test(`${title}: the daily game, a friend link and the budget`, async ({
    page,
    site,
    newProfile,
  }) => {
    const game = await draftGame(brand);
    await game.importWords(`${answer.given},${TODAY}`);
    await game.command('build');
    site.mounts['/game/'] = game.dist;
    const url = `${site.origin}/game/`;

    const firstLoad = gzipSync(readFileSync(join(game.dist, 'index.html'))).length;
    expect.soft(firstLoad).toBeLessThanOrEqual(BEFORE_FIRST_LETTER);
    await expectFirstVisitWithinBudget(page, site, url);
    await expect(page.locator('html')).toHaveAttribute('lang', brand.language);
    await page.getByRole('button', { name: copy.play, exact: true }).click();
    for (const key of await page.locator('[data-key]').all())
      await expect(key).toBeInViewport({ ratio: 1 });
    await tapWord(page, miss);
    await tapWord(page, answer.typed);
    await expect(page.locator('[data-result=won] .word')).toHaveText(answer.shown);

    await go(page, '#/create');
    await page.getByLabel(copy.word).fill(friend.given);
    await page.getByLabel(copy.name).fill(friend.from);
    await page.getByRole('button', { name: copy.make }).click();
    const link = await page.getByLabel(copy.link, { exact: true }).inputValue();
    expect(decodeURI(link)).not.toContain(friend.typed);

    const other = await newProfile();
    await other.goto(link);
    await expect(other.getByRole('banner')).toContainText(friend.from);
    await typeWord(other, friend.given);
    await expect(other.locator('[data-result=won]')).toBeVisible();
    expect(await scoredRows(other)).toEqual([friend.typed]);
  });
}
