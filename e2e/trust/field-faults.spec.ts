// Faults that other games of this kind have shipped. Those of the calendar are in time.spec.ts,
// of IndexedDB in storage.spec.ts, and of a sleeping app in updates.spec.ts.
import sharp from 'sharp';
import { encodeLink, ENGLISH_FIVE } from '../../src/games/word/rules/puzzle-link.ts';
import { expect, test } from '../support/fixtures.ts';
import { answerOn, clipboard, go, guess, message, tapKeys, tiles, type } from '../support/game.ts';
import { expectDraft, expectResult, expectRows, expectStats, visit } from './support.ts';

test.use({ serviceWorkers: 'allow' });

const puzzle = (word, from) => `#/p/${encodeLink({ word, from }, ENGLISH_FIVE)}`;

const firstRowStates = (page) =>
  tiles(page).evaluateAll((all) =>
    all
      .slice(0, 5)
      .map((tile) => tile.dataset.state)
      .join(' '),
  );

async function winToday(page, site) {
  await visit(page, site);
  await guess(page, 'tiles', answerOn());
  await expectResult(page, 'won');
}

test('a repeated letter is marked no more often than the answer holds it', async ({
  page,
  site,
}) => {
  await visit(page, site, puzzle('those'));
  await guess(page, 'geese');
  expect(await firstRowStates(page)).toBe('out out out set set');
  await go(page, puzzle('dread'));
  await guess(page, 'added');
  expect(await firstRowStates(page)).toBe('near near out near set');
});

test('hard mode wants both of two revealed Ls', async ({ page, site }) => {
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel('Hard mode').check();
  await go(page, puzzle('skull'));
  await guess(page, 'alley');
  expect(await firstRowStates(page)).toBe('out near near out out');
  await type(page, 'slows');
  await expect(message(page, 'Guess must contain 2 Ls')).toBeVisible();
  for (let n = 0; n < 5; n++) await page.keyboard.press('Backspace');
  await guess(page, 'falls');
  await expectRows(page, ['alley', 'falls']);
});

test('where the share sheet sends empty text, Copy still works', async ({ page, site }) => {
  await page.addInitScript(() => (navigator.share = async () => void (window.shared = true)));
  await winToday(page, site);
  await page.getByRole('button', { name: 'Share' }).click();
  expect(await page.evaluate(() => window.shared)).toBe(true);
  await expect(message(page, 'Copied')).toBeHidden();
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(message(page, 'Copied')).toBeVisible();
  expect(await clipboard(page)).toContain('Tessera 359 2/6');
  await expectStats(page, { played: 1 });
});

const noClipboard = {
  'plain HTTP': () => {
    for (const name of ['clipboard', 'share', 'serviceWorker', 'storage']) {
      Reflect.deleteProperty(Navigator.prototype, name);
    }
    delete Crypto.prototype.randomUUID;
  },
  'an in-app browser': () => {
    const refuse = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    navigator.share = navigator.clipboard.writeText = refuse;
  },
};

for (const [place, restrict] of Object.entries(noClipboard)) {
  test(`with no clipboard on ${place}, the text is shown selected`, async ({ page, site }) => {
    await page.addInitScript(restrict);
    await winToday(page, site);
    for (const name of ['Share', 'Copy']) {
      await page.getByRole('button', { name, exact: true }).click();
      const selected = await page
        .getByLabel('Text to copy')
        .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
      expect(selected).toMatch(/^Tessera 359 2\/6\n\n.+\n(🟦){5}\n/u);
      await expect(message(page, 'Copied')).toBeHidden();
      await page.keyboard.press('Escape');
      await expect(page.getByLabel('Text to copy')).toBeHidden();
    }
    await expectStats(page, { played: 1 });
  });
}

test('with the toolbars of iOS showing, every key is in view and uncovered', async ({
  page,
  site,
}) => {
  await visit(page, site);
  await page.getByRole('button', { name: 'Play' }).click();
  // What Safari leaves of an iPhone SE, of its first model, and of an iPhone 15.
  for (const [width, height] of [
    [375, 553],
    [320, 454],
    [393, 659],
  ]) {
    await page.setViewportSize({ width, height });
    const hidden = await page.locator('[data-key]').evaluateAll((keys) =>
      keys
        .filter((key) => {
          const { left, width, top, bottom } = key.getBoundingClientRect();
          const isOnTop = (y) => key.contains(document.elementFromPoint(left + width / 2, y));
          return !isOnTop(top + 2) || !isOnTop(bottom - 2);
        })
        .map((key) => key.dataset.key),
    );
    expect(hidden, `${width}x${height}`).toEqual([]);
  }
  // On iOS 100vh is the height with the toolbars away, which no emulator shows.
  expect(await page.locator('style').first().textContent()).not.toMatch(/height:100vh/);
  await tapKeys(page, [...'tiles', 'enter']);
  await expectRows(page, ['tiles']);
});

test('two quick taps on Backspace take two letters and do not zoom', async ({
  newProfile,
  site,
}) => {
  const page = await newProfile({ isMobile: true, hasTouch: true });
  await visit(page, site);
  await page.keyboard.type('tiles');
  const key = page.locator('[data-key=backspace]');
  const { x, y } = await key.boundingBox();
  const browser = await page.context().newCDPSession(page);
  const taps = { x: x + 9, y: y + 9, tapCount: 2, gestureSourceType: 'touch' };
  await browser.send('Input.synthesizeTapGesture', taps);
  await expectDraft(page, 'til');
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  // This is what keeps Safari from zooming, and it holds for everything inside the element.
  await expect(page.locator('html')).toHaveCSS('touch-action', 'manipulation');
  await type(page, 'ed');
  await expectRows(page, ['tiled']);
});

test("a shortcut such as Ctrl+Shift+R types nothing and stays the browser's", async ({
  page,
  site,
}) => {
  await visit(page, site);
  await page.keyboard.type('t');
  await page.evaluate(() =>
    addEventListener('keydown', (event) => (window.taken ||= event.defaultPrevented)),
  );
  for (const chord of ['Control+Shift+R', 'Meta+l', 'Alt+d', 'Control+Backspace']) {
    await page.keyboard.press(chord);
  }
  await expectDraft(page, 't');
  expect(await page.evaluate(() => window.taken)).toBe(false);
  await type(page, 'iles');
  await expectRows(page, ['tiles']);
});

test('another layout, script or device language gives the letter meant, or a hint', async ({
  newProfile,
  site,
}) => {
  const page = await newProfile({ locale: 'tr-TR' });
  await visit(page, site);
  const browser = await page.context().newCDPSession(page);
  const press = (key, code) =>
    browser.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  // AZERTY, Caps Lock with a Turkish device, a dead key and its letter, and Dvorak.
  await press('a', 'KeyQ');
  await press('I', 'KeyI');
  await press('Dead', 'BracketLeft');
  await press('é', 'KeyE');
  await press('s', 'Semicolon');
  await expectDraft(page, 'aies');
  await expect(tiles(page).nth(1)).toHaveAccessibleName('I');
  for (const key of ['ф', 'Process', 'あ']) {
    await press(key, 'KeyA');
    await expect(message(page, 'Switch layout')).toBeVisible();
  }
  for (const key of ['Unidentified', '1', ';', 'F5', '😀']) await press(key, 'KeyA');
  await expectDraft(page, 'aies');
  for (let n = 0; n < 4; n++) await page.keyboard.press('Backspace');
  await guess(page, answerOn());
  await expectResult(page, 'won');
});

test('after a click on a button, Enter submits the guess and nothing else', async ({
  page,
  site,
}) => {
  await visit(page, site, '#/practice');
  await page.getByRole('button', { name: 'New word' }).click();
  await guess(page, 'tiles');
  await page.keyboard.type('dove');
  await page.locator('[data-key=s]').click();
  await page.keyboard.press('Enter');
  await expectRows(page, ['tiles', 'doves']);
  await page.getByRole('link', { name: 'Practice' }).click();
  await guess(page, 'crows');
  await expectRows(page, ['tiles', 'doves', 'crows']);
  await expectDraft(page, '');
});

test("a dark-mode extension or the browser's own leaves the three states their colours", async ({
  page,
  site,
}) => {
  await visit(page, site, puzzle('dread'));
  await guess(page, 'added');
  const paintedColour = async (n) =>
    (await sharp(await tiles(page).nth(n).screenshot()).stats()).dominant;
  const colours = async () => [
    await paintedColour(0),
    await paintedColour(2),
    await paintedColour(4),
  ];
  const before = await colours();
  expect(new Set(before.map((colour) => JSON.stringify(colour))).size).toBe(3);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  // Forced darkening comes with a dark preference, which this player has overruled.
  await go(page, '#/settings');
  await page.getByLabel('Light').check();
  await go(page, puzzle('dread'));
  await expectRows(page, ['added']);
  expect(await colours()).toEqual(before);
  await expect(page.locator('meta[name=darkreader-lock]')).toHaveCount(1);
});

test('a link whose last - or _ or = a chat app dropped still opens', async ({ page, site }) => {
  const links = [puzzle('maple', 'Jo>'), puzzle('maple', 'Jo?'), `${puzzle('maple', 'Mara')}==`];
  expect(links.map((link) => link.at(-1))).toEqual(['-', '_', '=']);
  await visit(page, site);
  const words = ['tiles', 'doves', 'maple'];
  for (const [n, link] of links.entries()) {
    await go(page, '#/help');
    await go(page, link.slice(0, -1));
    await guess(page, words[n]);
    // The first two have lost their senders, so they are one game. Mara's is its own.
    await expectRows(page, n < 2 ? words.slice(0, n + 1) : ['maple']);
  }
  await expectResult(page, 'won');
});

test('the link card names no address, so a friend link keeps its fragment', async ({
  page,
  site,
}) => {
  await visit(page, site, puzzle('maple', 'Mara'));
  await expect(page.locator('meta[property="og:title"]')).toHaveCount(1);
  await expect(page.locator('meta[property="og:url"], link[rel=canonical]')).toHaveCount(0);
  await guess(page, 'maple');
  await expectResult(page, 'won');
});
