import { chmodSync } from 'node:fs';
import { freePort } from '../../scripts/server/postgres.ts';
import { removeScratchFolders, scratchFolder } from '../support/game-folders.ts';
import { answerOn, go, guess } from '../support/game.ts';
import { printedCode } from '../support/manual.ts';
import { lacksNginx, startNginx } from '../support/nginx.ts';
import { giveName } from '../support/rooms.ts';
import { expect, signInAs, test } from '../support/server.ts';

test.use({ serviceWorkers: 'allow' });

test.skip(lacksNginx, 'nginx is not on PATH.');
test.afterAll(removeScratchFolders);
test.use({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
  serverEnv: async ({}, use) =>
    use({ PUBLIC_URL: `http://127.0.0.1:${await freePort()}/word`, PROXIES: '1' }),
});

test('behind the manual’s proxy, under a path, a game syncs and a room opens', async ({
  page,
  world,
}) => {
  const [dir, { origin, host }] = [scratchFolder(), new URL(world.env.PUBLIC_URL)];
  chmodSync(dir, 0o755);
  const location = printedCode('docs/operators/server.md', '## HTTPS behind a proxy')
    .replace('location /', 'location /word/')
    .replace('http://127.0.0.1:4173/', world.url);
  const stop = await startNginx(dir, origin, `server { listen ${host}; ${location} }`);
  try {
    const account = await world.guest();
    await signInAs(page, { home: `${origin}/word/` }, account);
    await go(page, '#/');
    await guess(page, answerOn());
    await expect.poll(async () => JSON.stringify(await account.sync())).toContain('"won"');
    await go(page, '#/race');
    await page.getByRole('button', { name: 'Open a room' }).click();
    await giveName(page, 'Ada');
    await expect(page.locator('[data-player]')).toContainText('Ada');
  } finally {
    await stop();
  }
});
