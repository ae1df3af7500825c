import { readFileSync } from 'node:fs';
import { workbook } from '../test/maker/workbook.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/fixtures.ts';
import { go, guess, laterFeaturesReady, message, tiles, type, wake } from './support/game.ts';

const WORDS =
  'cat strawberry island knee friend because answer rhythm calendar separate beautiful library weird eight guard heart minute often promise surprise'.split(
    ' ',
  );
const rows = WORDS.map((word) => [word, `Can you spell ${word} without looking?`]);
const buffer = workbook({ Sheet1: [['Year 4 spellings'], ['Word', 'Sentence'], ...rows] });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name }).click();

async function giveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Continue');
}

async function solve(page, index, ...guesses) {
  await page.locator('[data-pack-word]').nth(index).click();
  await expect(page.locator('.pack-hint')).toContainText('Can you spell ___');
  await guess(page, ...guesses, WORDS[index]);
  await page.locator('.result').getByRole('link', { name: 'All words' }).click();
}

async function send(page, name?) {
  await press(page, 'Send result');
  if (name) await giveName(page, name);
  const link = await page.locator('[data-link]').inputValue();
  await press(page, 'Close');
  return link;
}

test('a spreadsheet becomes a pack, which three play and the maker marks', async ({
  page,
  site,
  newProfile,
}) => {
  test.slow();
  await page.goto(`${site.url}#/create`);
  await follow(page, 'Make a word pack');
  await page.locator('[type=file]').setInputFiles({ name: 'list.xlsx', mimeType: '', buffer });
  await expect(page.getByRole('heading', { name: '20 words' })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Create link');
  const link = await page.locator('[data-link]').inputValue();
  await follow(page, 'Sheet to print');
  await expect(page.locator('.pack-sheet li')).toHaveCount(20);
  await expect(page.locator('.pack-sheet')).not.toContainText('strawberry');
  await expectAccessible(page);

  const tablet = await newProfile({ viewport: { width: 360, height: 640 } });
  await tablet.goto(link);
  await solve(tablet, 0, 'kat');
  await expectAccessible(tablet);
  const ana = await send(tablet, 'Ana');
  await press(tablet, 'Next player');
  await giveName(tablet, '=Ben');
  await expect(tablet.locator('[data-pack-word=new]')).toHaveCount(20);
  await solve(tablet, 1);
  const ben = await send(tablet);

  await page.goto(link);
  await solve(page, 0);
  await page.goto(await send(page, '<b>Cy</b>'));
  await expect(page.locator('tbody tr')).toHaveCount(1);
  await page.getByLabel('Paste results').fill([ana, ben, ana, ben.slice(0, -9)].join('\n'));
  await press(page, 'Add results');
  await expect(message(page, 'Link 4: This link is damaged')).toBeVisible();
  await expect(page.locator('tbody th')).toHaveText(['<b>Cy</b>', '=Ben', 'Ana']);
  await expectAccessible(page);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as CSV')]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/'=Ben,1,,1,.*\r\nAna,1,2,/);
});

test('a typed pack refuses an offensive guess, and plays offline @cached', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/create/pack`);
  await page.getByLabel('Words').fill('knee - a joint\nox\nisland');
  await expect(message(page, 'Line 2, “ox”')).toBeVisible();
  await page.getByText('Colour, tries and days').click();
  await page.getByLabel('real word').check();
  await press(page, 'Create link');
  await follow(page, 'Try it');
  await laterFeaturesReady(page);
  const kept = async () => {
    const files = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return files.flat().filter(({ url }) => url.includes('/letters-')).length;
  };
  await expect.poll(() => page.evaluate(kept)).toBe(2);
  await site.stop();
  await page.reload();
  await page.locator('[data-pack-word]').first().click();
  await expect(tiles(page)).toHaveCount(24);
  await guess(page, 'tree');
  await type(page, 'shit');
  await expect(message(page, 'not allowed here')).toBeVisible();
});

test('a pack from a chosen sheet and column comes one a day, and is edited and removed', async ({
  page,
  site,
}) => {
  const twoLists = workbook({
    Autumn: [['acorn'], ['maple']],
    Winter: [
      ['frost', 'robin'],
      ['sleet', 'finch'],
    ],
  });
  const words = page.locator('[data-pack-word]');
  const back = () => follow(page, 'Back to Create');
  await page.goto(`${site.url}#/create/pack`);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'lists.xlsx', mimeType: '', buffer: twoLists });
  await press(page, 'Winter');
  await page.getByRole('button', { name: /robin/i }).click();
  await expect(page.locator('.pack-chips b')).toHaveText(['robin', 'finch']);
  await page.getByLabel('Title').fill('Birds');
  await page.getByText('Colour, tries and days').click();
  await page.getByLabel('One a day').check();
  await press(page, 'Create link');

  // Today is a Friday, and weekends are left out.
  await follow(page, 'Try it');
  await expect(words).toHaveCount(1);
  await expect(page.locator('.pack-words li').last()).toContainText('Monday 28 Dec');
  await words.click();
  await expect(tiles(page)).toHaveCount(30);
  await guess(page, 'robin');
  await page.locator('.result').getByRole('link', { name: 'All words' }).click();
  await expect(words).toHaveAttribute('data-pack-word', 'won');
  await page.clock.setSystemTime('2026-12-28T09:00:00Z');
  await wake(page);
  await expect(words).toHaveCount(2);

  await go(page, '#/create');
  await follow(page, 'Birds');
  await follow(page, 'Edit');
  await page.getByLabel('Words').fill('wren\nrobin\nfinch');
  await press(page, 'Create link');
  await expect(page.locator('.band')).toContainText('3 words');
  await back();
  await follow(page, 'Birds');
  await follow(page, 'Try it');
  await expect(words.nth(1)).toHaveAttribute('data-pack-word', 'won');

  await page.goBack();
  await press(page, 'Remove');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('link', { name: 'Make a word pack' })).toBeVisible();
  await page.goBack();
  await expect(message(page, 'not on this device')).toBeVisible();
});
