import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from './fixtures.ts';

/** These games are built as on their owner's computer, where a build may fix the schedule. */
export const OWNERS_ENV = { ...process.env, CI: '' };
export const COMMAND = join(ROOT, 'lib/cli.js');

const made = [];

export function scratchFolder() {
  made.push(mkdtempSync(join(tmpdir(), 'tessera-e2e-')));
  return made.at(-1);
}

export function removeScratchFolders() {
  for (const dir of made.splice(0)) rmSync(dir, { recursive: true, force: true });
}

export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: OWNERS_ENV })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function setBrand(dir, changes) {
  const path = join(dir, 'brand.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...changes }));
}

/** A draft game from the checkout's built command. Without `answers` it keeps the starters. */
export async function draftGame({ answers = '', files = {}, logo, ...brand }) {
  const dir = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  const game = {
    dir,
    dist: join(dir, 'dist'),
    command: (...args) => run(dir, process.execPath, COMMAND, ...args),
    importWords(words, ...flags) {
      writeFileSync(join(dir, 'list.txt'), words);
      return game.command('words', 'import', 'list.txt', ...flags);
    },
  };
  const { language = 'en', wordLength = 5 } = brand;
  const code = language.code ?? language;
  await game.command(
    'init',
    '.',
    '--language',
    code,
    '--length',
    String(wordLength),
    ...(logo ? ['--logo', logo] : []),
  );
  setBrand(dir, { startDate: '2026-12-20', ...brand });
  if (answers) await game.importWords(answers, '--replace');
  return game;
}
