import { hasMediaWiki, startWiki } from '../../scripts/sidetrack/mediawiki.ts';
import { expect, test as base } from './server.ts';

export const WIKIPEDIA = 'https://en.wikipedia.org';

/** A way from `from` to `to` by Crossroads, with a side turning, and links that are no moves. */
export const pagesFor = (from, to) => ({
  [from]: `'''${from}''' lies by the [[old road]], near a [[dead end]] and [[Round again|itself]].
    See [[Nowhere]], [[Help:Walking|a help page]], [https://elsewhere.example another site] and [[#Sights|below]].
== Sights ==
{| class="wikitable"
! Sight !! Distance
|-
| style="color:red" | [[Dead end|A wall]] || 2 miles
|}
<div class="navbox">[[${to}|A short cut]]</div><span style="display:none">[[${to}|Unseen]]</span>`.replace(
    /^ +/gm,
    '',
  ),
  'Round again': `#REDIRECT [[${from}]]`,
  'Old road': '#REDIRECT [[Crossroads]]',
  Crossroads: 'From here a path leads to [[Journey’s end|the end]].',
  'Journey’s end': `#REDIRECT [[${to}]]`,
  'Dead end': 'Nothing leads on from here.',
  'Help:Walking': 'Left, right.',
  [to]: 'You have arrived.',
});

export const test = base.extend({
  standIns: [WIKIPEDIA],
  wiki: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
    async ({}, use) => {
      const wiki = await startWiki();
      await use(wiki);
      await wiki.stop();
    },
    { scope: 'worker' },
  ],
  serverEnv: ({ wiki }, use) => use({ WIKI_API: wiki.api }),
});

export const needsWiki = () => test.skip(!hasMediaWiki, 'MediaWiki is not installed.');

/** Has the loopback wiki answer in Wikipedia's place. `next(handler)` takes over one request. */
export async function standIn(page, wiki) {
  const asked = [];
  const mishaps = [];
  await page.context().route(`${WIKIPEDIA}/**`, async (route) => {
    asked.push(route.request());
    if (mishaps.length > 0) return mishaps.shift()(route);
    const response = await fetch(wiki.api + new URL(route.request().url()).search);
    await route.fulfill({ json: await response.json() });
  });
  return { asked, next: (handler) => mishaps.push(handler) };
}

export const articleTitle = (page) => page.locator('.wiki > h2');
export const link = (page, name) =>
  page.locator('.wiki-text').getByRole('link', { name, exact: true });

export async function follow(page, name, title) {
  await link(page, name).tap();
  if (title) await expect(articleTitle(page)).toHaveText(title);
}

export { expect };
