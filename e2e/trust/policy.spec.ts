import { test as unwatched } from '@playwright/test';
import { serveFolders } from '../../scripts/static-server.ts';
import { encodeLink, ENGLISH_FIVE } from '../../src/games/word/rules/puzzle-link.ts';
import { DIST, expect, test } from '../support/fixtures.ts';
import { go, guess } from '../support/game.ts';
import { boardReady, expectResult, visit } from './support.ts';

test.use({ serviceWorkers: 'allow' });

const MARKUP = '<img src=x id=made>"&lt;';

// The usual fixtures fail a test that breaches the policy, which is what this one sets out to do.
unwatched('the policy stops inline code, inline styles and other origins', async ({ page }) => {
  const [site, other] = await Promise.all([
    serveFolders({ '/': DIST }),
    serveFolders({ '/': DIST }),
  ]);
  try {
    await page.goto(site.origin);
    await boardReady(page);
    await page.evaluate((elsewhere) => {
      window.stopped = [];
      addEventListener('securitypolicyviolation', (event) =>
        window.stopped.push(event.effectiveDirective),
      );
      const add = (tag, fields) =>
        document.head.appendChild(Object.assign(document.createElement(tag), fields));
      add('script', { textContent: 'window.ran = true' });
      add('script', { src: `${elsewhere}/sw.js` });
      add('style', { textContent: 'body { display: none }' });
      add('img', { src: `${elsewhere}/icons/favicon.svg` });
      add('base', { href: elsewhere });
      document.body.setAttribute('style', 'display: none');
      document.body.setAttribute('onclick', 'window.ran = true');
      document.body.click();
      setTimeout('window.ran = true');
      fetch(elsewhere).catch(() => {});
    }, other.origin);
    await expect
      .poll(() => page.evaluate(() => [...new Set(window.stopped)].sort().join(' ')))
      .toBe(
        'base-uri connect-src img-src script-src script-src-attr script-src-elem style-src-attr style-src-elem',
      );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(other.sent).toEqual([]);
  } finally {
    await Promise.all([site.stop(), other.stop()]);
  }
});

test("markup in a friend's name or hint stays text", async ({ page, site }) => {
  const code = encodeLink(
    { word: 'maple', from: MARKUP, hint: `${MARKUP} $& {hint}` },
    ENGLISH_FIVE,
  );
  await visit(page, site, `#/p/${code}`);
  await expect(page.getByText(`From ${MARKUP}`)).toBeVisible();
  await expect(page.getByText(`Hint: ${MARKUP} $& {hint}`)).toBeVisible();
  await guess(page, 'maple');
  await expectResult(page, 'won');
  await expect(page.locator('#made')).toHaveCount(0);
});

test("markup in the player's own name stays text", async ({ page, site }) => {
  await page.goto(`${site.url}#/settings`);
  const name = page.getByRole('textbox', { name: /name/i });
  await name.fill(MARKUP);
  await name.blur();
  await page.reload();
  await expect(name).toHaveValue(MARKUP);
  await go(page, '#/stats');
  await page.getByText('Priya').waitFor();
  await expect(page.locator('#made')).toHaveCount(0);
  await go(page, '#/create');
  await expect(name).toHaveValue(MARKUP);
  await page.getByRole('textbox', { name: /word/i }).fill('maple');
  await page.keyboard.press('Enter');
  await page.goto(await page.locator('input[readonly]').inputValue());
  await expect(page.getByText(`From ${MARKUP}`)).toBeVisible();
  await expect(page.locator('#made')).toHaveCount(0);
});
