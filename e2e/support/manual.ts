import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { expect, ROOT } from './fixtures.ts';
import { OWNERS_ENV, run, scratchFolder } from './game-folders.ts';

const NOT_IN_GIT = /^(node_modules|dist|lib|test-results|\.git|\.cache|\.data)$/;

/** The first block of code under a heading of the manual. */
export function printedCode(file, heading) {
  const text = `\n${readFileSync(join(ROOT, file), 'utf8')}`;
  return /```\w+\n([^]+?)\n```/.exec(text.split(`\n${heading}\n`)[1])[1];
}

export const printedSteps = (file, heading) => printedCode(file, heading).split('\n');

/** A repository of the files as they are now, committed or not, with nothing installed. */
export async function freshClone() {
  const clone = join(scratchFolder(), 'tessera');
  cpSync(ROOT, clone, {
    recursive: true,
    filter: (path) => !NOT_IN_GIT.test(relative(ROOT, path)),
  });
  const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  const git = (...args) => run(clone, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--quiet', '--message', 'Everything');
  return clone;
}

/** A newcomer's terminal: none of this checkout's programs, and npm 12's refusal of git. */
function newcomersEnv(home) {
  const folders = process.env.PATH.split(delimiter);
  writeFileSync(join(home, 'npmrc'), 'allow-git=none\nprefer-offline=true\n');
  return {
    npm_config_userconfig: join(homedir(), '.npmrc'),
    npm_config_cache: join(homedir(), '.npm'),
    ...OWNERS_ENV,
    npm_config_globalconfig: join(home, 'npmrc'),
    PATH: folders.filter((folder) => !folder.endsWith('node_modules/.bin')).join(delimiter),
    HOME: home,
    PORT: '',
  };
}

/** Types each step into a shell, and returns the folder that it ends in. */
export async function follow(steps, folder, home = scratchFolder()) {
  const env = newcomersEnv(home);
  for (const step of steps) {
    const script = `${step}\nstatus=$?; pwd > ~/folder; exit $status`;
    const shell = spawn('bash', ['-c', script], { cwd: folder, env, detached: true });
    const ended = once(shell, 'close');
    let output = '';
    const serving = new Promise((resolve) => {
      shell.stderr.on('data', (text) => (output += text));
      shell.stdout.on('data', (text) => {
        output += text;
        const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(text);
        if (address) resolve(address);
      });
    });
    const [outcome] = await Promise.race([ended, serving]);
    if (typeof outcome === 'string') {
      // A step that serves the game runs until Ctrl+C.
      const response = await fetch(outcome).finally(() => process.kill(-shell.pid, 'SIGINT'));
      expect(response.status, step).toBe(200);
      await ended;
    } else {
      expect(outcome, `${step}\n${output}`).toBe(0);
      folder = readFileSync(join(home, 'folder'), 'utf8').trim();
    }
  }
  return folder;
}
