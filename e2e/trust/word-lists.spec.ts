import { expect, test } from '../support/fixtures.ts';
import { answerOn, go, guess, message, type } from '../support/game.ts';
import { cutOff, fallSilent, missing } from './broken-host.ts';
import { expectDraft, expectResult, expectRows, expectStats, visit } from './support.ts';

test.use({ serviceWorkers: 'allow' });

const DICTIONARY = /\/dictionary-.*json$/;
const SCHEDULE = /\/schedule-.*json$/;

const failures = {
  'the dictionary fails to load': () => missing(DICTIONARY),
  'the schedule fails to load': () => missing(SCHEDULE),
  'the dictionary is dropped halfway': (site) => cutOff(site, DICTIONARY, 'dropped'),
  'the schedule is shortened': (site) => cutOff(site, SCHEDULE, 'shortened'),
};

for (const [failure, intercept] of Object.entries(failures)) {
  test(`when ${failure}, the guess waits in its row and costs no try`, async ({ page, site }) => {
    site.intercept = intercept(site);
    await visit(page, site);
    await type(page, 'tiles');
    await expect(message(page, 'could not be loaded')).toBeVisible();
    await expectDraft(page, 'tiles');
    site.intercept = undefined;
    await page.keyboard.press('Enter');
    await expectRows(page, ['tiles']);
    await guess(page, answerOn());
    await expectStats(page, { played: 1, streak: 1 });
  });
}

test('without the dictionary, everyday words still play the game', async ({ page, site }) => {
  site.intercept = missing(DICTIONARY);
  await visit(page, site);
  await guess(page, answerOn('2026-01-01'), answerOn());
  await expectResult(page, 'won');
  await expectStats(page, { played: 1, streak: 1 });
});

test('guesses that wait for a list survive a reload', async ({ page, site }) => {
  const endSilence = fallSilent(site, DICTIONARY);
  await visit(page, site);
  await type(page, 'tiles');
  await type(page, 'doves');
  await page.reload();
  await expectDraft(page, 'tiles');
  await page.goto('about:blank');
  endSilence();
  await visit(page, site);
  await expectRows(page, ['tiles', 'doves']);
  await page.reload();
  await expectRows(page, ['tiles', 'doves']);
  await expectDraft(page, '');
});

test('guesses that wait for a list survive a change of screen', async ({ page, site }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(DICTIONARY, (route) => released.then(() => route.continue()));
  await visit(page, site);
  await type(page, 'tiles');
  await type(page, 'doves');
  await go(page, '#/settings');
  const arrived = page.waitForResponse(DICTIONARY);
  release();
  await (await arrived).finished();
  await go(page, '#/help');
  await go(page, '#/');
  await expectRows(page, ['tiles', 'doves']);
});
