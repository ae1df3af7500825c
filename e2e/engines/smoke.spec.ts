import { expect, test } from '@playwright/test';
import { serveFolders } from '../../scripts/static-server.ts';
import { DIST, SUB_PATH } from '../support/fixtures.ts';
import { answerOn } from '../support/game.ts';
import { findFirefox, openFirefox } from './firefox.ts';
import { findWebKit, openWebKit } from './webkit.ts';

const engines = [
  { name: 'Firefox', found: findFirefox(), open: openFirefox, packages: 'firefox-esr' },
  {
    name: 'WebKit',
    found: findWebKit(),
    open: openWebKit,
    packages: 'webkit2gtk-driver xvfb xauth',
  },
];

const eventually = expect.configure({ timeout: 40_000 });

async function playSmokeGame(browser, site) {
  const expectThat = (action) => eventually.poll(() => browser.evaluate(action));
  const expectScored = (words) =>
    expectThat(() =>
      [...document.querySelectorAll('[data-tile]:not([data-state=empty],[data-state=typed])')]
        .map((tile) => tile.textContent)
        .join(''),
    ).toBe(words.join(''));

  await browser.goto(site.origin + SUB_PATH);
  await expectThat(() => document.querySelectorAll('[data-tile]').length).toBe(30);
  await browser.enter('tiles');
  await expectScored(['tiles']);
  // These browsers run on the real clock, so the game says which day it is playing.
  const day = await browser.evaluate(() => JSON.parse(localStorage['tessera:value/coverDay']).data);

  await browser.enter('doves');
  await browser.reload();
  await expectScored(['tiles', 'doves']);

  // Once the journal is gone, only IndexedDB can bring the game back.
  await expectThat(() => Object.values(localStorage).every((note) => JSON.parse(note).saved)).toBe(
    true,
  );
  await expectThat(() => !!navigator.serviceWorker.controller).toBe(true);
  await browser.evaluate(() => localStorage.clear());
  await site.stop();
  await browser.reload();
  await expectScored(['tiles', 'doves']);
  await browser.enter(answerOn(day));
  await expectThat(() => document.querySelector('[data-result]')?.dataset.result).toBe('won');
}

for (const { name, found, open, packages } of engines) {
  test(`${name} plays a game through a reload and with the server stopped`, async () => {
    if (!found) {
      const absence = `${name} is not installed, so it was not tested. On Debian: apt-get install ${packages}`;
      if (process.env.REQUIRE_ALL_BROWSERS === '1') throw new Error(absence);
      console.warn(absence);
      test.skip(true, absence);
    }
    test.slow();
    const browser = await open(found);
    const site = await serveFolders({ [SUB_PATH]: DIST });
    try {
      await playSmokeGame(browser, site);
    } finally {
      await Promise.all([browser.close(), site.stop()]);
    }
  });
}
