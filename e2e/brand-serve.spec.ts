import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import {
  COMMAND,
  draftGame,
  OWNERS_ENV,
  removeScratchFolders,
  setBrand,
} from './support/game-folders.ts';
import { offlineReady } from './support/game.ts';

test.use({ serviceWorkers: 'allow' });

test.afterAll(removeScratchFolders);

test('serve shows each edit, outlives a bad one and leaves the game a draft', async ({ page }) => {
  test.setTimeout(300_000);
  const { dir } = await draftGame({ name: 'Preview', games: [], answers: 'maple' });
  const files = () => readdirSync(dir, { recursive: true });
  const before = files();
  const env = { ...OWNERS_ENV, PORT: '0' };
  const server = spawn(process.execPath, [COMMAND, 'serve'], { cwd: dir, env });
  const exited = once(server, 'exit');
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  const printed = (text) => expect.poll(() => output, { timeout: 120_000 }).toMatch(text);
  try {
    await printed(/Serving at http:\/\/127\.0\.0\.1:\d+\//);
    await page.goto(/http\S+/.exec(output)[0]);
    await offlineReady(page);

    setBrand(dir, { colours: {} });
    await printed(/Not rebuilt: .*"colours".*"colors"/);
    setBrand(dir, { colours: undefined, copy: { 'today.play': 'Begin' } });
    await printed(/Rebuilt/);
    await page.reload();
    await expect(page.getByRole('button', { name: 'Begin' })).toBeVisible();
  } finally {
    server.kill();
    await exited;
  }
  expect(files()).toEqual(before);
});
