import { chmodSync, cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../scripts/server/postgres.ts';
import { DIST, expect, test as base } from '../support/fixtures.ts';
import { removeScratchFolders, scratchFolder } from '../support/game-folders.ts';
import { answerOn, guess, offlineReady } from '../support/game.ts';
import { printedCode } from '../support/manual.ts';
import { lacksNginx, startNginx } from '../support/nginx.ts';
import { expectResult } from '../trust/support.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
  nginx: async ({}, use) => {
    const [dir, host] = [scratchFolder(), `127.0.0.1:${await freePort()}`];
    // Under root, nginx reads files as another user.
    chmodSync(dir, 0o755);
    cpSync(DIST, join(dir, 'word'), { recursive: true });
    chmodSync(join(dir, 'word'), 0o755);
    const example = printedCode('docs/makers/publishing.md', '## nginx');
    const block = example.replace(/# listen, .*/, `listen ${host}; root ${dir};`);
    const stop = await startNginx(dir, `http://${host}`, block);
    await use({ origin: `http://${host}`, stop });
    await stop();
    removeScratchFolders();
  },
});

test.use({ serviceWorkers: 'allow' });
test.skip(lacksNginx, 'nginx is not on PATH.');

test('the manual’s nginx example compresses all text and sets each header', async ({ nginx }) => {
  const assets = readdirSync(join(DIST, 'assets')).map((name) => `assets/${name}`);
  for (const file of ['', 'sw.js', 'credits.txt', 'manifest.webmanifest', ...assets]) {
    const response = await fetch(`${nginx.origin}/word/${file}`);
    const { size } = await response.blob();
    const isText = size > 1000 && !/\.(woff2|webp)$/.test(file);
    expect(Object.fromEntries(response.headers), file).toMatchObject({
      ...(isText && { 'content-encoding': 'gzip', vary: 'Accept-Encoding' }),
      'cache-control': assets.includes(file) ? 'public, max-age=31536000, immutable' : 'no-cache',
      'content-security-policy': "frame-ancestors 'none'",
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'strict-transport-security': 'max-age=31536000',
    });
  }
});

test('a game served by the manual’s nginx example is finished offline', async ({ page, nginx }) => {
  await page.goto(`${nginx.origin}/word`);
  await guess(page, 'tiles');
  await offlineReady(page);
  await nginx.stop();
  const response = await page.reload();
  expect(response.headers()['content-security-policy']).toBe("frame-ancestors 'none'");
  await guess(page, answerOn());
  await expectResult(page, 'won');
});
