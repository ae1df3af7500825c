import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { openGame } from '../../src/cli/game.ts';
import { runCommand } from '../../src/cli/program.ts';
import { prepareRelease } from '../../src/cli/release.ts';

export const TODAY = '2027-03-01';

const made: string[] = [];

export function removeGameFolders() {
  for (const dir of made.splice(0)) rmSync(dir, { recursive: true, force: true });
}

/** A folder to run commands in, with its own calendar. */
export function emptyFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'tessera-test-'));
  made.push(dir);
  const folder = {
    dir,
    today: TODAY,
    env: {} as Record<string, string>,
    has: (name: string) => existsSync(join(dir, name)),
    read: (name: string) => readFileSync(join(dir, name), 'utf8'),
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), content);
    },
    setBrand(changes: object) {
      const brand = folder.has('brand.json') ? JSON.parse(folder.read('brand.json')) : {};
      folder.write('brand.json', JSON.stringify({ ...brand, ...changes }));
    },
    contents: () =>
      Object.fromEntries(
        readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((name) => [
          name,
          statSync(join(dir, name)).isFile() ? folder.read(name) : 'folder',
        ]),
      ),
    async attempt(...args: string[]) {
      const [out, errors]: [string[], string[]] = [[], []];
      const print = (text: string) => void out.push(text);
      const context = { dir, today: folder.today, env: folder.env, print };
      const code = await runCommand(args, context, (text) => errors.push(text));
      return { code, out: out.join('\n'), error: errors.join('\n') };
    },
    async run(...args: string[]) {
      const { code, out, error } = await folder.attempt(...args);
      if (code !== 0) throw new Error(`${args.join(' ')}: ${error}`);
      return out;
    },
    /** The message of a command that must fail plainly and change nothing. */
    async refusal(...args: string[]) {
      const before = JSON.stringify(folder.contents());
      const { code, error } = await folder.attempt(...args);
      if (code === 0) throw new Error(`${args.join(' ')} did not fail`);
      if (JSON.stringify(folder.contents()) !== before) throw new Error('A file was changed');
      if (/\n\s+at /.test(error)) throw new Error(`A stack trace was shown: ${error}`);
      return error;
    },
    async words(from: string, days: number) {
      const out = await folder.run('schedule', '--from', from, '--days', String(days));
      return out.split('\n').map((line) => line.split(' ')[2]!);
    },
  };
  return folder;
}

export function gameFolder(answers: string[], brand: object = {}) {
  const folder = emptyFolder();
  folder.setBrand({ name: 'Test', id: 'test', startDate: TODAY, ...brand });
  folder.write('words/answers.txt', `${answers.join('\n')}\n`);
  return folder;
}

/** What a build does to the schedule, without the seconds that bundling takes. */
export async function freeze({ dir, today, write }: ReturnType<typeof emptyFolder>) {
  const context = { dir, today, env: {}, print() {} };
  const { texts } = prepareRelease(context, await openGame(context), false);
  for (const [name, text] of texts) write(name, text);
}
