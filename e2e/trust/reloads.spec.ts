import { addDays } from '../../src/core/calendar.ts';
import { test, TODAY } from '../support/fixtures.ts';
import { answerOn, MISSES, type } from '../support/game.ts';
import { expectResult, expectRows, expectStats, visit } from './support.ts';

test.use({ serviceWorkers: 'allow' });

const DAYS = 10;

const interruptions = {
  async 'a reload'(page) {
    await page.reload();
    return page;
  },
  async 'a closed page'(page, site) {
    await page.close();
    const next = await page.context().newPage();
    await next.goto(site.url);
    return next;
  },
};

for (const [name, interrupt] of Object.entries(interruptions)) {
  test(`${name} straight after Enter, 50 times over, loses nothing`, async ({ page, site }) => {
    test.slow();
    for (let n = 0; n < DAYS; n++) {
      const day = addDays(TODAY, n);
      await page.clock.setSystemTime(`${day}T12:00:00Z`);
      await visit(page, site);
      const words = [...MISSES.slice(0, 4), answerOn(day)];
      for (const [row, word] of words.entries()) {
        await type(page, word);
        page = await interrupt(page, site);
        await expectRows(page, words.slice(0, row + 1));
      }
      await expectResult(page, 'won');
    }
    await expectStats(page, { played: DAYS, streak: DAYS, 'win-rate': '100%' });
  });
}

test('a reload while the winning row turns keeps the win', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit(page, site);
  await type(page, answerOn());
  await page.locator('[data-tile][data-state=set]').first().waitFor();
  await page.reload();
  await expectResult(page, 'won');
  await expectStats(page, { played: 1, streak: 1 });
});
