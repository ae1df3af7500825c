import { deviceOf, piecesOf, surfaceOf } from '../src/games/cross-purposes/rules/clue.ts';
import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/fixtures.ts';
import { button, clipboard, go, message, tapKeys, type } from './support/game.ts';
import { accepted, agree, expectNoScrolling, gameData } from './support/shelf.ts';
import { headline, readChat, setClock } from './support/shelf.ts';

const GAME = '#/games/cross-purposes';
const clues = gameData('cross-purposes', 'clues');
const [answer, parse] = clues.daily[24];
const miss = accepted.find((word) => word.length === answer.length && word[0] !== answer[0]);
const clue = (page) => page.locator('.cryptic-card .cryptic-clue');
const standing = (page) => page.locator('.cryptic-status p');

test('by touch: hints teach and cost, a reload keeps them, and the end takes the clue apart', async ({
  page,
  site,
}) => {
  await page.goto(site.url + GAME);
  await expect(clue(page)).toHaveText(`${surfaceOf(parse)} (${answer.length})`);
  await expect(page.locator('mark')).toHaveCount(0);
  await tapKeys(page, [...miss, 'enter']);
  await expect(standing(page)).toHaveText('21 points 4 tries left');

  const pieces = piecesOf(parse);
  await setClock(page, 60);
  await button(page, 'Definition −3').dblclick();
  await expect(page.locator('mark')).toHaveText(
    pieces.flatMap(({ role, text }) => (role === 'def' ? text : [])),
  );
  await expect(standing(page)).toContainText('18 points');
  await page.reload();
  await button(page, 'Device −3').tap();
  await page.locator('.cryptic-puzzle button').tap();
  await expect(page.locator('dialog [data-device]')).toHaveAttribute(
    'data-device',
    deviceOf(pieces),
  );
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Letter −3').tap();
  await expect(page.locator('.cryptic-slots')).toHaveText(answer[0]);
  await expectNoScrolling(page);
  await expectAccessible(page);

  await tapKeys(page, [...answer.slice(1), 'enter']);
  await expect(page.locator('.verdict')).toContainText('12 points · 2 tries, 3 hints');
  await expect(page.locator('.cryptic-parse li mark')).toHaveText(
    pieces.flatMap(({ role, text }) => (role === 'link' ? [] : text)),
  );
  await expectAccessible(page);
  await button(page, 'Copy').tap();
  const text = await clipboard(page);
  expect(text).toMatch(/^Tessera Cross Purposes #25 12\/25\n💡💡💡⬛🟦/);
  expect(readChat(`Ada: ${text}`).results).toMatchObject([{ game: 'cross-purposes', number: 25 }]);
});

test('by keyboard: refusals cost nothing, the answer needs no dictionary, and practice goes on @cached', async ({
  page,
  site,
}) => {
  await page.goto(site.url + GAME);
  await expect(clue(page)).toBeVisible();
  await type(page, 'q');
  await expect(message(page, `The answer has ${answer.length} letters.`)).toBeVisible();
  await type(page, 'q'.repeat(answer.length));
  await expect(message(page, 'isn’t in the dictionary')).toBeVisible();
  await expect(standing(page)).toHaveText('25 points 5 tries left');

  site.intercept = (request, response) => request.url.includes('accepted-') && response.end('!');
  await page.reload();
  await expect(clue(page)).toBeVisible();
  await type(page, answer);
  await expect(headline(page).first()).toHaveText('First time, no help');
  await expect(headline(page).first()).toBeFocused();

  await go(page, `${GAME}/practice`);
  const first = await clue(page).textContent();
  expect(clues.practice.map(([word, each]) => `${surfaceOf(each)} (${word.length})`)).toContain(
    first,
  );
  await button(page, 'Give up').press('Enter');
  await agree(page, 'Give up');
  await expect(headline(page).first()).toHaveText('Not solved');
  await button(page, 'Play another').press('Enter');
  await expect(clue(page)).not.toHaveText(first);
});

test('the longest clue fits, and its stones travel into the answer', async ({ page, site }) => {
  const size = ([word, each]) => surfaceOf(each).length + word.length;
  const longest = clues.daily.slice(24).reduce((a, b) => (size(b) > size(a) ? b : a));
  await setClock(page, (clues.daily.indexOf(longest) - 24) * 86_400);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(site.url + GAME);
  await button(page, 'Definition −3').tap();
  await page.reload();
  await button(page, 'Device −3').tap();
  await expectNoScrolling(page);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      this.dataset.moved = '';
      return animate.apply(this, given);
    };
  });
  await type(page, longest[0]);
  await expect(page.locator('.cryptic-working [data-moved]')).toHaveCount(longest[0].length);
});
