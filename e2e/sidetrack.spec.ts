import { expectAccessible } from './support/access.ts';
import { serveBuild } from './support/brand-build.ts';
import { ROOT } from './support/fixtures.ts';
import { button, clipboard, go, message } from './support/game.ts';
import { agree, expectNoScrolling, gameData, headline } from './support/shelf.ts';
import { readChat, setClock } from './support/shelf.ts';
import { articleTitle, expect, follow, link, needsWiki, pagesFor } from './support/wiki.ts';
import { standIn, test } from './support/wiki.ts';

needsWiki();

const GAME = '#/games/sidetrack';
const [from, to] = gameData('sidetrack', 'pairs').daily[24];
const clicks = (page) => page.locator('.track-tools b');
const trouble = (page) => page.locator('.track-trouble');

async function open(page, site, wiki) {
  await wiki.write(pagesFor(from, to));
  const line = await standIn(page, wiki);
  await setClock(page, 0);
  await page.goto(site.url + GAME);
  return line;
}

test('by touch: only articles are moves, back is a click, and a reload keeps the path', async ({
  page,
  site,
  wiki,
}) => {
  const { asked } = await open(page, site, wiki);
  await expect(page.locator('.track-pair b')).toHaveText([from, to]);
  await expect(page.getByText('from Wikipedia (en.wikipedia.org)')).toBeVisible();
  await expectNoScrolling(page);
  await expectAccessible(page);
  expect(asked).toEqual([]);

  await button(page, 'Start').tap();
  await expect(page.locator('.wiki-text a')).toHaveText([
    'old road',
    'dead end',
    'itself',
    'A wall',
  ]);
  await expect(page.locator('.wiki-text')).toContainText('See Nowhere, a help page, another site');
  await expect(page.getByRole('link', { name: 'CC BY-SA 4.0' })).toBeVisible();
  await expect(page.getByRole('link', { name: /by the authors of Wikipedia/ })).toHaveAttribute(
    'href',
    `https://en.wikipedia.org/w/index.php?${new URLSearchParams({ title: from })}`,
  );
  await expectAccessible(page);
  await follow(page, 'itself');
  await expect(message(page, 'leads back to this article')).toBeVisible();
  await follow(page, 'dead end', 'Dead end');
  await page.reload();
  await expect(articleTitle(page)).toHaveText('Dead end');
  await button(page, 'Back').tap();
  await follow(page, 'old road', 'Crossroads');
  await expect(clicks(page)).toHaveText('3 clicks');
  await setClock(page, 65);
  await follow(page, 'the end');

  await expect(headline(page)).toHaveText(`You reached ${to}`);
  await expect(page.locator('.trail li')).toHaveText([
    from,
    '1Dead end',
    `2${from}`,
    '3Crossroads',
    `4${to}`,
  ]);
  await expectAccessible(page);
  await button(page, 'Copy').tap();
  const text = await clipboard(page);
  expect(text).toMatch(/^Tessera Sidetrack #25 82\/100\n🟦🟧🟧🟧🏁 4 clicks in 1:05/);
  expect(readChat(`Ada: ${text}`).results).toMatchObject([{ game: 'sidetrack', number: 25 }]);
  for (const request of asked) {
    expect(request.url()).toContain('origin=*');
    expect(request.headers()['api-user-agent']).toMatch(/^tessera-game\//);
  }
});

test('a wiki in trouble gives its reason, and costs no click and no path', async ({
  page,
  site,
  wiki,
}) => {
  const { next } = await open(page, site, wiki);
  next((route) => route.abort());
  await button(page, 'Start').tap();
  await expect(page.locator('.track-intro .error')).toContainText('can’t be reached');
  await button(page, 'Start').tap();
  await follow(page, 'old road', 'Crossroads');
  for (const [mishap, reason] of [
    [(route) => route.fulfill({ json: { error: { code: 'missingtitle' } } }), 'no such article'],
    [(route) => route.fulfill({ json: { error: { code: 'ratelimited' } } }), 'slow down'],
    [(route) => route.fulfill({ body: '<h1>Sign in to the Wi-Fi</h1>' }), 'isn’t an article'],
    [(route) => route.fulfill({ status: 429 }), 'slow down'],
    [(route) => route.abort(), 'can’t be reached'],
    [() => page.clock.runFor(15_000), 'taking too long'],
  ]) {
    next(mishap);
    await follow(page, 'the end');
    await expect(trouble(page)).toContainText(reason);
    await expect(clicks(page)).toHaveText('1 click');
    await expect(articleTitle(page)).toHaveText('Crossroads');
  }
  await button(page, 'Try again').tap();
  await expect(page.locator('.verdict')).toContainText('100 points · 2 clicks');
});

test.describe('with no policy to fall back on', () => {
  test.use({ bypassCSP: true });

  test('markup from a wiki runs no script, loads nothing and leads nowhere', async ({
    page,
    site,
    wiki,
  }) => {
    const { next } = await open(page, site, wiki);
    await button(page, 'Start').tap();
    await expect(link(page, 'old road')).toBeVisible();
    const [run, away] = ['window.ran=1', `${site.origin}/elsewhere`];
    const hostile = `<script>${run}</script><img src="${away}" onerror="${run}"><iframe src="${away}"></iframe>
      <svg onload="${run}"><a xlink:href="${away}"><text>s</text></a><image href="${away}"/></svg>
      <p onclick="${run}" style='background:url(${away})' id="location" class="toast">Plain</p>
      <link rel="stylesheet" href="${away}"><meta http-equiv="refresh" content="0;url=${away}">
      <base href="${away}"><form action="${away}"><button>Go</button></form><video poster="${away}"></video>
      <STYLE>@import "${away}";</STYLE><object data="${away}"></object><table background="${away}"><td>t</table>
      <math><mtext><table><mglyph><style><img src="${away}" onerror="${run}"></STYLE></table></math>
      <a href="${away}">Out</a><a href="javascript:${run}" ping="${away}" title="Dead end">In</a>`;
    const text = `${hostile}<div onclick="${run}">${hostile.repeat(20)}</div>`;
    const links = [{ ns: 0, title: 'Dead end', exists: true }];
    next((route) => route.fulfill({ json: { parse: { title: '<b>Trap</b>', text, links } } }));
    const strays = [];
    page.on(
      'request',
      (request) => request.url().includes('elsewhere') && strays.push(request.url()),
    );
    await follow(page, 'old road', '<b>Trap</b>');
    const attributes = await page
      .locator('.wiki-text[data-whole]')
      .evaluate((el) =>
        [...el.querySelectorAll('*')].flatMap(({ attributes }) =>
          [...attributes].map(({ name, value }) => `${name}=${value}`),
        ),
      );
    expect(new Set(attributes)).toEqual(new Set(['title=Dead end', `href=${GAME}`, 'class=long']));
    await page.getByText('Plain').last().click();
    await link(page, 'In').last().click();
    await expect(articleTitle(page)).toHaveText('Dead end');
    expect([await page.evaluate(() => window.ran), strays]).toEqual([undefined, []]);
  });
});

test('by keyboard, on a brand’s own wiki, which gets no cookie', async ({ page, site, wiki }) => {
  await wiki.write({ ...pagesFor('Moss', 'Compost'), Humus: '#REDIRECT [[Compost]]' });
  const own = { name: 'Garden wiki', api: wiki.api, pairs: [['Moss', 'Humus']] };
  await serveBuild(site, ROOT, { games: ['sidetrack'], wiki: own });
  await page.context().addCookies([{ name: 'session', value: 'secret', url: wiki.api }]);
  const headers = [];
  page.on(
    'request',
    (request) => request.url().startsWith(wiki.api) && headers.push(request.allHeaders()),
  );
  await page.goto(site.url + GAME);
  await button(page, 'Start').press('Enter');
  await expect(page.locator('.track-goal')).toHaveText('Get to Compost');
  for (const name of ['old road', 'the end']) {
    await expect(link(page, name)).toBeVisible();
    await expect(articleTitle(page)).toBeFocused();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  await expect(headline(page)).toBeFocused();
  expect((await Promise.all(headers)).map(({ cookie }) => cookie)).toEqual(
    Array(4).fill(undefined),
  );

  await go(page, `${GAME}/practice`);
  await expect(page.locator('.track-pair b')).toHaveText(['Humus', 'Moss']);
  await button(page, 'Start').press('Enter');
  await button(page, 'Give up').press('Enter');
  await agree(page, 'Give up');
  await expect(headline(page)).toHaveText('Moss got away');
});
