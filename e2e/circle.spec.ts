import { strToU8, zipSync } from 'fflate';
import { sampleChat } from '../test/features/circle/fixtures/sample-chat.ts';
import { expectAccessible } from './support/access.ts';
import {
  ADA,
  addFound,
  BO,
  button,
  chooseFile,
  downloaded,
  expectTable,
  noteDrawnText,
  openAdd,
  openTab,
  pasteChat,
  SMALL_TABLE,
  startCircle,
  tableRows,
} from './support/circle.ts';
import { expect, test, TODAY } from './support/fixtures.ts';
import { clipboard, go, laterFeaturesReady, message } from './support/game.ts';
import { putRounds, storedRecords, wordRound } from './support/storage.ts';

/** The season from `first`, worked out as a scorekeeper would on paper. */
function byHand(rounds, first, last) {
  const days = {};
  for (const { player, game, day, value } of rounds) {
    if (day < first || day > last) continue;
    const scale =
      game === 'connections' ? { 4: 25, 5: 19, 6: 15, 7: 11 } : [0, 25, 22, 19, 15, 11, 7];
    (days[player] ??= {})[day] = (days[player][day] ?? 0) + (value === null ? 2 : scale[value]);
  }
  const total = (sums) =>
    sums
      .map((sum) => Math.min(sum, 55))
      .sort((a, b) => b - a)
      .slice(0, 22)
      .reduce((a, b) => a + b);
  return Object.entries(days)
    .map(([player, sums]) => [player, total(Object.values(sums))])
    .sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

test('two months of a chat become a table and a bulletin offline, and a later export adds only what is new @cached', async ({
  page,
  site,
}) => {
  const first = sampleChat('2026-10-14', '2026-12-18');
  const next = sampleChat('2026-12-01', TODAY);
  await page.goto(`${site.url}#/circle`);
  await laterFeaturesReady(page);
  await site.stop();
  await page.reload();

  await chooseFile(
    page,
    'WhatsApp Chat - Sample club.zip',
    zipSync({ '_chat.txt': strToU8(first.text) }),
  );
  await expect(
    button(page, `Add ${first.rounds.length.toLocaleString('en')} results`),
  ).toBeVisible();
  await addFound(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sample club');
  await expect(page.getByText('Are Sample Femi and +44 7700 900418 one person?')).toBeVisible();
  await button(page, 'Yes, merge them').click();
  await button(page, 'Earlier season').click();
  await expectTable(page, byHand(first.rounds, '2026-11-13', '2026-12-12'));
  await button(page, /how Sample Ada got there/).click();
  await expect(page.getByRole('dialog')).toContainText('The best 22 of 30 days');
  await page.keyboard.press('Escape');

  await openAdd(page);
  await chooseFile(page, 'chat.txt', next.text);
  await expect(
    button(page, `Add ${next.rounds.filter(({ day }) => day > '2026-12-18').length} results`),
  ).toBeVisible();
  await addFound(page);
  const table = byHand(next.rounds, '2026-12-13', TODAY);
  await expectTable(page, table);

  await openTab(page, 'Bulletin');
  await expect(page.locator('.circle-tabs [aria-current=page]')).toHaveText('Bulletin');
  const picture = await downloaded(page, 'Save picture');
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  await button(page, 'Copy').click();
  const bulletin = await clipboard(page);
  expect(bulletin).toContain(`1. ${table[0][0]} · ${table[0][1]}`);

  await openAdd(page);
  await chooseFile(page, 'chat.txt', `${next.text}25/12/2026, 21:00 - ${ADA}: ${bulletin}`);
  await expect(page.getByRole('heading', { name: 'Nothing new here' })).toBeVisible();
  await expect(page.locator('.figures dd').last()).toHaveText('0');
  expect(JSON.stringify(await storedRecords(page))).not.toContain('brutal');
});

test('every view passes axe and fits 360 px', async ({ page, site }) => {
  test.slow();
  await page.goto(`${site.url}#/circle`);
  await expect(button(page, 'Read it')).toBeVisible();
  await expectAccessible(page);
  const longName = `25/12/2026, 21:00 - ${'Sample'.repeat(10)}: Tessera 359 1/6\n`;
  await chooseFile(
    page,
    'chat.txt',
    `Wordle 2,015 3/6\nWordle 2,015 9/6\n${sampleChat('2026-11-20', TODAY).text}${longName}`,
  );
  await page.getByText('1 look-alike was skipped').click();
  await expectAccessible(page);
  await addFound(page);
  await expectAccessible(page);
  await button(page, 'How points work').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  for (const route of ['day', 'bulletin', 'manage', 'player/Sample%20Ada']) {
    await go(page, `#/circle/${route}`);
    await expect(
      page.locator(route === 'bulletin' ? '.bulletin img' : '.card').first(),
    ).toBeVisible();
    await expectAccessible(page);
  }
});

test('a scorekeeper names, settles, types in, removes, renames and undoes', async ({
  page,
  site,
}) => {
  await startCircle(page, site);
  await openAdd(page);
  await pasteChat(page, 'Tessera 359 2/6\nWordle 2,015 1/6');
  await page.getByLabel('Whose is it?').first().fill('sample bo');
  await addFound(page);
  await expectTable(page, SMALL_TABLE);
  await button(page, 'Review').click();
  await button(page, 'Choose').click();
  await button(page, 'Keep 2/6').click();
  await expectTable(page, [
    [BO, 24],
    [ADA, 19],
  ]);

  await openTab(page, 'Day');
  await button(page, 'Reveal one by one').click();
  await button(page, 'Reveal next').click();
  await expect(page.locator('.day-board').getByRole('link')).toHaveText([ADA]);
  await button(page, 'Type one in').click();
  await page.getByRole('dialog').getByLabel('Player').fill(ADA);
  await page.getByLabel('Game').selectOption('mini');
  await page.getByLabel('Time').fill('soon');
  await button(page, 'Save').click();
  await expect(message(page, 'minutes and seconds')).toBeVisible();
  await page.getByLabel('Time').fill('0:40');
  await button(page, 'Save').click();
  await button(page, 'Wordle X/6').click();
  await button(page, 'Remove').click();
  await expect(message(page, 'Result removed')).toBeVisible();
  await page.getByRole('link', { name: BO }).click();
  await button(page, 'Rename').click();
  await page.keyboard.type('Sample Bodil\n');
  await expect(message(page, 'Renamed to Sample Bodil')).toBeVisible();

  await openTab(page, 'Manage');
  await page.getByLabel('Days that count').fill('31');
  await button(page, 'Save the rules').click();
  await expect(message(page, 'from 1 to 30')).toBeVisible();
  await page.getByLabel('Days that count').fill('20');
  await page.getByLabel('Daily points limit').fill('40');
  await button(page, 'Save the rules').click();
  await expect(message(page, 'Rules saved')).toBeVisible();
  await expect(button(page, 'Save the rules')).toBeFocused();
  await openTab(page, 'Season');
  await expectTable(page, [
    [ADA, 40],
    ['Sample Bodil', 22],
  ]);

  await openTab(page, 'Manage');
  await button(page, /^Undo: 3 results/).click();
  await button(page, 'Undo the import').click();
  await expect(message(page, 'Import undone')).toBeVisible();
  await page.goto(`${site.url}#/stats`);
  await page.reload();
  await expectTable(page, [
    [ADA, 22],
    ['Sample Bodil', 22],
  ]);
  await expect(page.getByText('The last seven days')).toBeHidden();
});

test("the player's own games enter by themselves and travel by link and file", async ({
  page,
  site,
  newProfile,
}) => {
  await page.goto(`${site.url}#/help`);
  await putRounds(page, [wordRound('daily', TODAY, 'maple', 2)]);
  await startCircle(page, site);
  await expectTable(page, [['You (this device)', 22], ...SMALL_TABLE]);
  await button(page, 'Choose my name').click();
  await page.getByLabel('Or type your name').fill('Sample Cleo');
  await button(page, 'Save').click();
  await expectTable(page, [['Sample Cleo', 22], ...SMALL_TABLE]);
  await openTab(page, 'Manage');
  await button(page, 'Send a link').click();
  const link = await page.getByLabel('Link to the circle').inputValue();
  await page.keyboard.press('Escape');

  const friend = await newProfile();
  await friend.goto(link.slice(0, -12));
  await expect(message(friend, 'cut off')).toBeVisible();
  await friend.goto(link);
  await button(friend, 'Add this circle').click();
  await expectTable(friend, [['Sample Cleo', 22], ...SMALL_TABLE]);
  await openAdd(friend);
  await pasteChat(friend, `${ADA}: Wordle 2,015 1/6`);
  await addFound(friend);
  await openTab(friend, 'Manage');
  const file = await downloaded(friend, 'Save a file');

  await openAdd(page);
  await chooseFile(page, 'circle.json', file);
  await button(page, 'Merge with my copy').click();
  await expectTable(page, [
    [ADA, 44],
    ['Sample Cleo', 22],
    [BO, 17],
  ]);
});

test('the table can rank by mean guesses', async ({ page, site }) => {
  await startCircle(
    page,
    site,
    `${ADA}: Tessera 359 3/6\n${BO}: Tessera 359 4/6\n${BO}: Wordle 2,015 5/6`,
  );
  await expectTable(page, [
    [BO, 26],
    [ADA, 19],
  ]);
  await page.getByLabel('Average guesses').check();
  await expect(page.locator('.standings bdi')).toHaveText([ADA, BO]);
  await expect(page.locator('.season-mean')).toHaveText(['3.00', '4.50']);
  await expectAccessible(page);
});

test('markup and formulas in names stay text', async ({ page, site }) => {
  const names = ['<img src=x onerror=alert(1)>', '=SUM(1,2)', '100% /#?{n}'];
  await startCircle(
    page,
    site,
    names.map((name, n) => `25/12/2026, 09:00 - ${name}: Tessera 359 ${n + 1}/6`).join('\n'),
  );
  expect((await tableRows(page)).map(([name]) => name)).toEqual(names);
  await expect(page.locator('.circle img')).toHaveCount(0);
  await page.locator('.standings').getByRole('link', { name: names[2] }).click();
  await expect(page.locator('.player-head h2')).toHaveText(names[2]);

  await noteDrawnText(page);
  await openTab(page, 'Bulletin');
  await expect
    .poll(() => page.evaluate(() => window.written))
    .toEqual(expect.arrayContaining(names));
  await openTab(page, 'Manage');
  expect(String(await downloaded(page, 'Results as CSV'))).toContain(
    `2026-12-25,1,"'=SUM(1,2)",Tessera,2,guesses,,no,no,22,yes`,
  );
  expect(String(await downloaded(page, 'Standings as CSV'))).toContain(`2,"'=SUM(1,2)",22,1,1`);
});

test('a paste of some length goes into the box, and a long one is read at once', async ({
  page,
  site,
}) => {
  const [day, months] = [sampleChat(TODAY, TODAY), sampleChat('2026-10-25', TODAY)];
  await page.goto(`${site.url}#/circle`);
  const box = page.getByLabel('Paste the chat');
  await box.focus();
  await page.keyboard.insertText(day.text);
  await expect(box).toHaveValue(day.text);
  await page.evaluate((text) => navigator.clipboard.writeText(text), months.text);
  await page.keyboard.press('ControlOrMeta+V');
  await expect(button(page, `Add ${months.rounds.length} results`)).toBeVisible();
});

test('a dropped file that is too large or has no results is told why', async ({ page, site }) => {
  await page.goto(`${site.url}#/circle`);
  await expect(button(page, 'Read it')).toBeVisible();
  const drop = (text, times) =>
    page.evaluate(
      ([part, count]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File(Array(count).fill(new Blob([part.repeat(100_000)])), 'chat.txt'),
        );
        document.body.dispatchEvent(
          new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [text, times],
    );
  await drop('some talk\n', 101);
  await expect(message(page, 'over the limit of 100 MB')).toBeVisible();
  await drop('some talk\n', 1);
  await expect(message(page, 'No results were found')).toBeVisible();
  await expect(page.getByText(/^Looked for .*Tessera.*Connections/)).toBeVisible();
});
