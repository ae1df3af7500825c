import { expectAccessible } from './support/access.ts';
import {
  ADA,
  BO,
  button,
  chooseFile,
  downloaded,
  expectTable,
  noteDrawnText,
  openAdd,
  openTab,
  pasteChat,
  SMALL_CHAT,
  SMALL_TABLE,
  startCircle,
} from './support/circle.ts';
import { expect, test } from './support/fixtures.ts';
import { go, message } from './support/game.ts';

const undo = (page) => page.locator('.notices').getByRole('button', { name: 'Undo' }).click();

test("a member's copy says what it takes away, and Undo brings all of it back", async ({
  page,
  site,
  newProfile,
}) => {
  await startCircle(page, site, `${SMALL_CHAT}\nSample Cleo: Tessera 359 6/6`);
  await openTab(page, 'Manage');
  await button(page, 'Send a link').click();
  const link = await page.getByLabel('Link to the circle').inputValue();
  await page.keyboard.press('Escape');

  const member = await newProfile();
  await member.goto(`${site.url}#/circle`);
  await pasteChat(member, `Join us: ${link} (it is free)`);
  await button(member, 'Add this circle').click();
  await member.getByRole('link', { name: 'Sample Cleo' }).first().click();
  await button(member, 'Leave out').click();
  await button(member.getByRole('dialog'), 'Leave out').click();
  await expect(member.getByText('Merged, renamed or left out: Sample Cleo.')).toBeVisible();
  await member.getByLabel('Include names that the table does not show').uncheck();
  expect(String(await downloaded(member, 'Save a file'))).not.toContain('Cleo');
  await openTab(member, 'Day');
  await button(member, 'Wordle X/6').click();
  await button(member, 'Remove').click();
  await expect(message(member, 'Result removed')).toBeVisible();
  await openTab(member, 'Manage');
  const file = await downloaded(member, 'Save a file');

  await openAdd(page);
  await chooseFile(page, 'circle.json', file);
  await expect(page.getByText('Left out: Sample Cleo')).toBeVisible();
  await page.getByText('1 result is removed').click();
  await expect(page.getByText('removes nothing')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Merge with my copy').click();
  await expectTable(page, [
    [ADA, 19],
    [BO, 15],
  ]);
  await undo(page);
  await expectTable(page, [...SMALL_TABLE, ['Sample Cleo', 7]]);
});

test('typing in warns of what it replaces or moves, and each loss can be undone', async ({
  page,
  site,
}) => {
  await startCircle(page, site);
  await openTab(page, 'Day');
  const sheet = page.getByRole('dialog');
  await button(page, 'Type one in').click();
  await sheet.getByLabel('Player').fill(ADA);
  await sheet.getByLabel('Game').selectOption('word');
  await sheet.getByLabel('Day').fill('2026-12-20');
  await expect(sheet).toContainText(
    /counted from Dec 20 instead of Dec 25|counted from 20 Dec instead of 25 Dec/,
  );
  await sheet.getByLabel('Day').fill('2026-12-25');
  await expect(sheet).toContainText('This replaces Sample Ada’s Tessera 3/6.');
  await sheet.getByLabel('Result').selectOption('1');
  await button(page, 'Save').click();
  await expect(button(page, 'Tessera 1/6')).toBeVisible();
  await undo(page);
  await button(page, 'Tessera 3/6').click();
  await button(page, 'Remove').click();
  await expect(button(page, 'Tessera 3/6')).toBeHidden();
  await undo(page);
  await expect(button(page, 'Tessera 3/6')).toBeVisible();

  await openTab(page, 'Manage');
  await button(page, 'Delete this circle').click();
  await button(sheet, 'Delete this circle').click();
  await undo(page);
  await expectTable(page, SMALL_TABLE);
});

test('an import after a merge of names adds as many results as its preview said', async ({
  page,
  site,
}) => {
  await startCircle(page, site);
  await go(page, '#/circle/player/Sample%20Bo');
  await button(page, 'Rename').click();
  await page.keyboard.type('Bodil\n');
  await expect(message(page, 'Renamed to Bodil')).toBeVisible();
  await openAdd(page);
  await pasteChat(page, SMALL_CHAT.replaceAll(BO, 'Bodil'));
  await button(page, 'Done').click();
  await expect(message(page, 'up to date')).toBeVisible();
});

test('a season with its last days missing has no winner until it is closed', async ({
  page,
  site,
}) => {
  await startCircle(page, site, `${ADA}: Tessera 320 3/6\n${BO}: Tessera 320 4/6`);
  await expect(page.getByText(/won with/)).toHaveCount(0);
  await button(page, 'Close the season').click();
  await expect(page.locator('.laurel')).toHaveText('Sample Ada won with 19 points');
  await button(page, 'Reopen the season').click();
  await expect(page.getByText(/won with/)).toHaveCount(0);
});

test('typing in Manage outlasts a save in another tab', async ({ page, site }) => {
  await startCircle(page, site);
  await openTab(page, 'Manage');
  for (const tab of await page.locator('.circle-tabs a').all())
    expect((await tab.boundingBox()).height).toBeGreaterThanOrEqual(44);
  await page.getByLabel('Strands').uncheck();
  await page.getByLabel('Name of the circle').fill('Half a na');
  const other = await page.context().newPage();
  await other.goto(`${site.url}#/circle/manage`);
  await other.getByLabel('Daily points limit').fill('40');
  await button(other, 'Save the rules').click();
  await expect(page.getByLabel('Daily points limit')).toHaveValue('40');
  await page.keyboard.type('me');
  await expect(page.getByLabel('Name of the circle')).toHaveValue('Half a name');
  await expect(page.getByLabel('Strands')).not.toBeChecked();
});

test('the bulletin spells out long names, and keeps an Arabic name before its total', async ({
  page,
  site,
}) => {
  const long = ['W', 'M', 'B'].map((letter) => `Sample${letter.repeat(54)}`);
  const chat = [...long.map((name) => [name, 2]), ['عمر', 3]].map(
    ([name, tries]) => `25/12/2026, 09:00 - ${name}: Tessera 359 ${tries}/6`,
  );
  await startCircle(page, site, chat.join('\n'));
  await noteDrawnText(page);
  await openTab(page, 'Bulletin');
  await expect(page.locator('.bulletin img')).toBeVisible();
  const written = (await page.evaluate(() => window.written)).join('').replaceAll(' ', '');
  expect(written).toMatch(new RegExp(`${long[2]},${long[1]},?and${long[0]}sharethelead`));
  const [name, total] = await page.locator('.bulletin-text').evaluate(({ firstChild: text }) => {
    const at = text.data.indexOf('عمر');
    return [at, text.data.indexOf('19', at)].map((index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().x;
    });
  });
  expect(name).toBeLessThan(total);
});
