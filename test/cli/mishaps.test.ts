import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { packageRoot } from '../../src/build/package-root.ts';
import { plainMessage } from '../../src/cli/failure.ts';
import { freeze, gameFolder, removeGameFolders } from './game-folder.ts';

const TREES = ['alder', 'aspen', 'beech', 'birch', 'cedar', 'hazel', 'larch', 'maple'];
const children = [];

afterEach(() => {
  for (const child of children.splice(0)) child.kill('SIGKILL');
  vi.restoreAllMocks();
  syncBuiltinESMExports();
  removeGameFolders();
});

const hidden = (game) => Object.keys(game.contents()).filter((name) => name.includes('.tessera'));

/** A game whose schedule is no longer the shuffle that a draft would get. */
async function editedGame() {
  const game = gameFolder(TREES, { startDate: '2027-01-01' });
  await freeze(game);
  game.write('one.txt', 'rowan');
  game.write('two.txt', 'holly');
  await game.run('words', 'import', 'one.txt');
  return game;
}

function replaceFs(name, replacement) {
  const real = fs[name];
  vi.spyOn(fs, name).mockImplementation((...args) => replacement(real, ...args));
  syncBuiltinESMExports();
}

/** A real build, caught once it holds the folder. */
async function startBuild(game) {
  const tsx = pathToFileURL(join(packageRoot, 'node_modules/tsx/dist/loader.mjs')).href;
  const args = ['--import', tsx, join(packageRoot, 'src/cli/main.ts'), 'build'];
  const child = spawn(process.execPath, args, { cwd: game.dir, env: { ...process.env, CI: '' } });
  children.push(child);
  await vi.waitUntil(() => game.has(`.tessera-lock-${child.pid}`), { timeout: 20_000 });
  return child;
}

describe('a killed command', () => {
  test('finds no moment without the schedule or the answers', async () => {
    const game = await editedGame();
    const seen = [];
    replaceFs('renameSync', (rename, from, to) => {
      rename(from, to);
      seen.push(game.has('words/schedule.txt') && game.has('words/answers.txt'));
    });
    await game.run('words', 'import', 'two.txt');
    expect(new Set(seen)).toEqual(new Set([true]));
  });

  test.each([[['words', 'list']], [['words', 'import', 'two.txt']]])(
    'that had moved the schedule aside changes no past day after %j',
    async (args) => {
      const game = await editedGame();
      const past = await game.words('2027-01-01', 60);
      const words = join(game.dir, 'words');
      fs.renameSync(join(words, 'schedule.txt'), join(words, '.tessera-old-77-schedule.txt'));
      await game.run(...args);
      expect(await game.words('2027-01-01', 60)).toEqual(past);
      expect(hidden(game)).toEqual([]);
    },
  );

  test('is cleared up after, and what it left replaces no file', async () => {
    const game = await editedGame();
    game.write('.tessera-old-77-dist/index.html', 'published');
    game.write('.tessera-new-77-dist/index.html', 'half');
    game.write('words/.tessera-old-77-answers.txt', 'stale');
    game.write('words/.tessera-new-77-schedule.txt', 'half');
    await game.run('words', 'import', 'two.txt');
    expect(game.read('dist/index.html')).toBe('published');
    expect((await game.run('words', 'list')).split('\n')).toHaveLength(10);
    expect(hidden(game)).toEqual([]);
  });
});

test('two imports at once both count', async () => {
  const game = gameFolder(TREES);
  const words = ['rowan', 'holly'];
  for (const word of words) game.write(`${word}.txt`, word);
  await Promise.all(words.map((word) => game.run('words', 'import', `${word}.txt`)));
  expect((await game.run('words', 'list')).split('\n')).toEqual([...TREES, ...words].sort());
});

describe.skipIf(process.platform === 'win32')('during a build', { timeout: 30_000 }, () => {
  test('an import waits, and goes on when the build is killed', async () => {
    const game = gameFolder(TREES);
    game.write('new.txt', 'rowan');
    const build = await startBuild(game);
    build.kill('SIGSTOP');
    const imported = game.run('words', 'import', 'new.txt');
    await sleep(500);
    expect(game.read('words/answers.txt')).not.toContain('rowan');
    build.kill('SIGKILL');
    expect(await imported).toContain('Added 1 answer');
    expect(hidden(game)).toEqual([]);
  });

  test('a closed terminal leaves nothing behind', async () => {
    const game = gameFolder(TREES);
    const build = await startBuild(game);
    build.kill('SIGHUP');
    expect(await once(build, 'exit')).toEqual([129, null]);
    expect(hidden(game)).toEqual([]);
  });
});

describe('a full disk', () => {
  const FULL = 'The disk is full. Free some space and try again.';

  test('stops an import with one message, and nothing changes', async () => {
    const game = await editedGame();
    replaceFs('writeFileSync', (write, path, text, options) => {
      if (!path.endsWith('schedule.txt')) return write(path, text, options);
      write(path, text.slice(0, 9));
      throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
    });
    expect(await game.refusal('words', 'import', 'two.txt')).toBe(`error: ${FULL}`);
  });

  test('reads the same when the bundler meets it', () => {
    const cause = new Error(
      'Failed to write file in a.js\n\nCaused by:\n    No space left on device (os error 28)\n\nStack backtrace:\n   0: <unknown>',
    );
    expect(plainMessage(Object.assign(new Error('Build failed'), { errors: [cause] }))).toBe(FULL);
  });
});
