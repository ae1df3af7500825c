import { fixture } from '../../test/features/history/fixtures/histories.ts';
import { expect } from '../support/fixtures.ts';
import { answerOn, go, guess } from '../support/game.ts';
import { centreOf, test } from '../support/touch.ts';
import { boardOnScreen } from './support.ts';

// Every control that swaps the screen, in the order that one player could meet them. A row is
// [control, what it brings, what to do first]. A text is a button's or link's name, in the open
// sheet if there is one; anything else is a selector.

const SHEET = 'dialog[open]';
const NO_SHEET = `body:not(:has(${SHEET}))`;
const EMPTY_BOARD = '.play:not(:has(.result)) [data-board]:not(:has([data-tile]:not(:empty)))';
const ENTER = '[data-key=enter]';
const CLOSE = `${SHEET} .spread .icon-button`;
const AGREE = `${SHEET} .buttons > :first-child`;
/** Outside any sheet, and over the band's last link. */
const OUTSIDE = { x: 332, y: 24 };
const CHAT = 'Sample Ada: Tessera 359 3/6\nSample Bo: Tessera 359 4/6';
const HISTORY_LINK = `#/history/take/${fixture('link-v1.txt').toString().trim()}`;

const at = (route) => (page) => go(page, route);
const typing = (word) => (page) => page.keyboard.type(word);
const guessing = (word) => (page) => guess(page, word);
const filling = (label, text) => (page) => page.getByRole('textbox', { name: label }).fill(text);
const all =
  (...steps) =>
  async (page) => {
    for (const step of steps) await step(page);
  };
const shown = (selector) => (page) => expect(page.locator(selector).first()).toBeVisible();
const findAWord = async (page) => {
  const { answers } = await boardOnScreen(page);
  await page.keyboard.type(`${answers[0]}\n`);
};
const fiveMisses = all(...['tiles', 'doves', 'mirth', 'stone', 'carry'].map(guessing));

const JOURNEYS = {
  'the word game': [
    ['.cover a', '.help'],
    ['.help .button', '.cover'],
    ['Play', `.screen:not(:has(.cover)) ${EMPTY_BOARD}`],
    ['.first-visit button', '.play:not(:has(.first-visit))'],
    ['[data-tab=practice]', '.tools'],
    ['New word', SHEET, guessing('xylyl')],
    ['Cancel', NO_SHEET],
    ['Give up', '[data-result=lost]'],
    ['New word', EMPTY_BOARD],
    ['New word', SHEET, guessing('xylyl')],
    [AGREE, EMPTY_BOARD],
    ['[data-tab=create]', '.secret'],
    ['Create link', SHEET, filling(/^Word/, 'priya')],
    [AGREE, '.made-link .card'],
    ['Create link', '.made-link :text("MAPLE")', filling(/^Word/, 'maple')],
    ['Remove: PRIYA', '.made li:only-child', shown('.made li:nth-child(2)')],
    [ENTER, '[data-result=lost]', all(at('#/p/tyclvo'), fiveMisses, typing('about'))],
    ['Send one back', '.secret'],
    [ENTER, '[data-result=won]', all(at('#/'), typing(answerOn()))],
    ['.result a[href^="#/review"]', '.review'],
    ['.band-actions a', '[data-result=won]'],
    ['.band a[href="#/archive"]', '.archive'],
    ['.archive-totals a', '.play .note'],
    ['Calendar', '.archive'],
    ['a.day[href="#/day/350"]', 'h1:text("350")'],
    ['Random day', '.play .note', at('#/archive')],
  ],
  'Stats, Settings and Circle': [
    ['[data-tab=stats]', '.stats', all(typing('\n'), guessing('xylyl'))],
    ['Remove sample games', '.totals:not(:has(.sample-notice))'],
    ['[data-tab=settings]', '.settings'],
    ['.settings a[href="#/history"]', '.history'],
    ['Get a link', SHEET],
    [OUTSIDE, NO_SHEET],
    ['Show a QR code', SHEET],
    [CLOSE, NO_SHEET],
    ['Read it', 'role=button[name=/^Add \\d/]', all(at('#/circle'), filling(/Paste/, CHAT))],
    ['role=button[name=/^Add \\d/]', '.standings'],
    ['.circle-tabs a[href*=manage]', '.circle .danger'],
    ['.circle .danger', SHEET],
    [AGREE, '.circle textarea'],
    ['Add to this device', '.added', at(HISTORY_LINK)],
    ['Done', '.play'],
    ['Erase my data', SHEET, at('#/settings')],
    [AGREE, '.notices .note'],
    ['.notices .icon-button', 'body:not(:has(.notices .note))'],
  ],
  'the shelf': [
    ['.shelf-card[href$=spellbound]', '.hive', at('#/games')],
    ['Hints', SHEET],
    [OUTSIDE, NO_SHEET],
    ['Yesterday', SHEET],
    [CLOSE, NO_SHEET],
    ['Your record', SHEET],
    [CLOSE, NO_SHEET],
    ['Solo', ':text("New board")'],
    ['New board', SHEET, findAWord],
    [AGREE, '.game-result'],
    ['Play another', '.hive'],
    ['Bot', '.spell-lobby'],
    ['.game-start', '.hive'],
    ['Stop now', SHEET],
    [AGREE, '.game-result'],
    ['New race', '.spell-lobby'],
    ['.game-start', '.nine-clock', at('#/games/scramble')],
    ['.game-modes a[href$=practice]', '.nine-waiting'],
    ['Play without the clock', '.nine-score'],
    ['Finish', SHEET],
    [AGREE, '.game-result'],
    ['Play another', '.nine-waiting'],
    ['Lock in', '.game-result', all(at('#/games/margin'), filling('From', '300'))],
    ['Practise with another', '.margin-offer'],
    ['.band .back', '.shelf'],
  ],
};

test.use({ actionTimeout: 15_000 });

const GESTURES = {
  'a held touch': (finger, point) => finger.hold(point),
  'a double tap that the page outruns': (finger, point, swap) => finger.double(point, swap),
  'a double tap that outruns the page': (finger, point) => finger.drum([point, point]),
};

async function controlOn(page, name) {
  if (!/^[A-Z]/.test(name)) return page.locator(name).first();
  const within = (await page.locator(SHEET).count()) ? page.locator(SHEET) : page;
  const named = { name, exact: true };
  return within.getByRole('button', named).or(within.getByRole('link', named)).first();
}

/** Notes the name of each control that a touch gets through to. */
function notePresses() {
  window.pressed = new Set();
  const note = (selector) => (event) => {
    const control = event.target.closest(selector);
    if (control) window.pressed.add(control.ariaLabel ?? control.textContent);
  };
  document.addEventListener('click', note('a,button,input,label,summary'), true);
  document.addEventListener('pointerdown', note('[data-key],.hive-cell,.nine-key,.pad-key'), true);
}

for (const [journey, rows] of Object.entries(JOURNEYS)) {
  for (const [name, gesture] of Object.entries(GESTURES)) {
    test(`in ${journey}, ${name} is one action`, async ({ page, site, finger }) => {
      await page.goto(site.url);
      await expect(page.locator('.cover')).toBeVisible();
      await page.evaluate(notePresses);
      for (const [what, brings, first] of rows) {
        await test.step(`${JSON.stringify(what)} brings ${brings}`, async () => {
          await first?.(page);
          const control = what !== OUTSIDE && (await controlOn(page, what));
          // A fresh result takes no taps for a moment.
          if (control) await expect(control).toHaveCSS('pointer-events', 'auto');
          const point = control ? await centreOf(control) : what;
          await page.evaluate(() => window.pressed.clear());
          const swap = () => shown(brings)(page);
          await gesture(finger, point, swap);
          await swap();
          const { pressed, sheets } = await page.evaluate(() => ({
            pressed: [...window.pressed],
            sheets: document.querySelectorAll('dialog[open]').length,
          }));
          expect(pressed.slice(control ? 1 : 0)).toEqual([]);
          expect(sheets).toBe(brings === SHEET ? 1 : 0);
        });
      }
    });
  }
}
