import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from '../../scripts/chromium.ts';
import { serveFolders } from '../../scripts/static-server.ts';
import { DIST, expect, test as base } from '../support/fixtures.ts';
import { removeScratchFolders, run, scratchFolder } from '../support/game-folders.ts';
import { answerOn, guess, offlineReady } from '../support/game.ts';
import { printedCode } from '../support/manual.ts';
import { expectResult } from '../trust/support.ts';

const NGINX = onPath('nginx');

async function freeOrigin() {
  const server = await serveFolders({});
  await server.stop();
  return server.origin;
}

/** The manual's example, in as little else as nginx needs, with nginx's own table of types. */
async function configuration(dir, origin) {
  const built = await run(dir, 'sh', '-c', `"${NGINX}" -V 2>&1`);
  const types = join(/--conf-path=(\S+)/.exec(built)[1], '../mime.types');
  const example = printedCode('docs/publishing.md', '## nginx').replace(
    /# listen, .*/,
    `listen ${new URL(origin).host}; root ${dir};`,
  );
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${dir}/${kind};`,
  );
  return `daemon off; pid ${dir}/pid; error_log stderr; events {}
    http { include ${types}; access_log off; ${scratch.join(' ')} ${example} }`;
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
  nginx: async ({}, use) => {
    const [dir, origin] = [scratchFolder(), await freeOrigin()];
    // Under root, nginx reads files as another user.
    chmodSync(dir, 0o755);
    cpSync(DIST, join(dir, 'word'), { recursive: true });
    chmodSync(join(dir, 'word'), 0o755);
    writeFileSync(join(dir, 'nginx.conf'), await configuration(dir, origin));
    const server = spawn(NGINX, ['-c', join(dir, 'nginx.conf')], { stdio: 'inherit' });
    const ended = once(server, 'close');
    const stop = () => (server.kill(), ended);
    try {
      await expect(() => fetch(`${origin}/word/`)).toPass({ timeout: 15_000 });
      await use({ origin, stop });
    } finally {
      await stop();
      removeScratchFolders();
    }
  },
});

test.skip(!NGINX && process.env.REQUIRE_ALL_BROWSERS !== '1', 'nginx is not on PATH.');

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
