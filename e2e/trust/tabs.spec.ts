import { addDays } from '../../src/core/calendar.ts';
import { expect, test, TODAY } from '../support/fixtures.ts';
import { answerOn, guess, MISSES, scoredRows, wake } from '../support/game.ts';
import { expectDraft, expectResult, expectRows, expectStats, visit } from './support.ts';

test.use({ serviceWorkers: 'allow' });

async function twoTabs(context, site, route = '') {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await visit(tab, site, route);
  return tabs;
}

/** Both tabs press Enter as the host answers them. Until then each is blocked, deaf to the other. */
async function guessAtOnce(tabs, site, words) {
  for (const [n, tab] of tabs.entries()) await tab.keyboard.type(words[n]);
  const waiting = [];
  site.intercept = ({ url }, response) => {
    if (!url.includes('/at-once')) return false;
    if (waiting.push(response) === tabs.length) waiting.forEach((held) => held.end());
    return true;
  };
  const press = (n) => {
    const request = new XMLHttpRequest();
    request.open('GET', `at-once-${n}`, false);
    request.send();
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  };
  await Promise.all(tabs.map((tab, n) => tab.evaluate(press, n)));
}

async function expectSameBoard(tabs, words) {
  for (const tab of tabs) {
    await expect.poll(async () => (await scoredRows(tab)).sort()).toEqual([...words].sort());
  }
  await expect(async () => {
    expect(await scoredRows(tabs[0])).toEqual(await scoredRows(tabs[1]));
  }).toPass();
}

test("two tabs play in turn, and each shows the other's guesses", async ({ context, site }) => {
  const tabs = await twoTabs(context, site);
  const words = [...MISSES.slice(0, 3), answerOn()];
  for (const [row, word] of words.entries()) {
    await guess(tabs[row % 2], word);
    await expectRows(tabs[1 - (row % 2)], words.slice(0, row + 1));
  }
  for (const tab of tabs) await expectResult(tab, 'won');
  await expectStats(tabs[0], { played: 1, streak: 1 });
});

test("a row being typed survives the other tab's guess", async ({ context, site }) => {
  const [one, two] = await twoTabs(context, site);
  await one.keyboard.type('dov');
  await guess(two, 'tiles');
  await expectRows(one, ['tiles']);
  await expectDraft(one, 'dov');
});

test('two tabs guess at once, and every guess counts once', async ({ context, site }) => {
  const tabs = await twoTabs(context, site);
  for (let n = 0; n < 3; n++) {
    const day = addDays(TODAY, n);
    await context.clock.setSystemTime(`${day}T12:00:00Z`);
    for (const tab of tabs) await visit(tab, site);
    await guessAtOnce(tabs, site, MISSES.slice(0, 2));
    await expectSameBoard(tabs, MISSES.slice(0, 2));
    await guessAtOnce(tabs, site, MISSES.slice(2, 4));
    await expectSameBoard(tabs, MISSES.slice(0, 4));
    await guessAtOnce(tabs, site, [answerOn(day), answerOn(day)]);
    await expectSameBoard(tabs, [...MISSES.slice(0, 4), answerOn(day)]);
  }
  await expectStats(tabs[1], { played: 3, streak: 3 });
});

test('two tabs that begin a practice game at once keep both guesses', async ({ context, site }) => {
  const tabs = await twoTabs(context, site, '#/practice');
  await guessAtOnce(tabs, site, MISSES.slice(0, 2));
  await expectSameBoard(tabs, MISSES.slice(0, 2));
});

test.describe('tabs that cannot hear each other', () => {
  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      delete window.BroadcastChannel;
      Object.defineProperty(window, 'localStorage', { value: null });
    }),
  );

  test('catch up on waking', async ({ context, site }) => {
    const [asleep, awake] = await twoTabs(context, site);
    await guess(awake, 'tiles');
    await expect(async () => {
      await wake(asleep);
      expect(await scoredRows(asleep)).toEqual(['tiles']);
    }).toPass();
    await guess(asleep, answerOn());
    await expectStats(asleep, { played: 1, streak: 1 });
  });

  for (const order of ['win', 'loss']) {
    test(`never turn a win into a loss, with the ${order} first`, async ({ context, site }) => {
      const tabs = [await context.newPage(), await context.newPage()];
      const misses = MISSES.slice(0, 5);
      await visit(tabs[0], site);
      await guess(tabs[0], ...misses);
      await visit(tabs[1], site);
      await expectRows(tabs[1], misses);
      await tabs[1].waitForFunction(() => navigator.serviceWorker.controller);
      const lastGuesses = order === 'win' ? [answerOn(), MISSES[5]] : [MISSES[5], answerOn()];
      for (const [n, tab] of tabs.entries()) {
        await tab.keyboard.type(lastGuesses[n]);
        await tab.keyboard.press('Enter');
        await tab.locator('[data-result]').waitFor();
      }
      for (const tab of tabs) {
        await wake(tab);
        await expectRows(tab, [...misses, answerOn()]);
        await expectResult(tab, 'won');
      }
      await expectStats(tabs[0], { played: 1, streak: 1 });
    });
  }
});
