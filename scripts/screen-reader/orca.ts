import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { DIST } from '../built-site.ts';
import { chromiumOptions, onPath } from '../chromium.ts';
import { serveFolders } from '../static-server.ts';

const PROGRAMS = ['orca', 'xdotool', 'xvfb-run', 'dbus-run-session'];
const START_MS = 15_000;

export interface Listener {
  page: Page;
  url: string;
  /** Presses real keys, which Orca sees before the page does. */
  press(...keys: string[]): Promise<void>;
  /** Does something, waits for Orca, and files what it spoke under `name`. */
  step(name: string, action: () => Promise<unknown>, waitMs?: number): Promise<void>;
}

/** Runs this script again under a display, a session bus and a home of its own. */
function restartInOwnDesktop(): never {
  const missing = PROGRAMS.filter((name) => !onPath(name));
  if (missing.length > 0) throw new Error(`Install these first: ${missing.join(', ')}.`);
  const home = mkdtempSync(join(tmpdir(), 'orca-'));
  const env = {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    ORCA_HOME: home,
    ACCESSIBILITY_ENABLED: '1',
    // With no sound card, a speech server would stall Orca, which logs its speech without one.
    SPEECHD_CMD: '/bin/false',
  };
  const node = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status } = spawnSync('xvfb-run', ['-a', 'dbus-run-session', '--', ...node], {
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  rmSync(home, { recursive: true, force: true });
  process.exit(status ?? 1);
}

/** Plays `run` in the built site with Orca listening, and gives what it spoke in each step. */
export async function withOrca(
  run: (listener: Listener) => Promise<void>,
): Promise<Map<string, string[]>> {
  const log = join(process.env.ORCA_HOME ?? restartInOwnDesktop(), 'orca.log');
  const orca = spawn('orca', ['--disable', 'braille', '--debug-file', log], { stdio: 'ignore' });
  const server = await serveFolders({ '/': DIST });
  const options = chromiumOptions();
  const args = [...options.args!, '--force-renderer-accessibility', '--window-position=0,0'];
  const browser = await chromium.launch({ ...options, args, headless: false });
  const steps: [name: string, from: string][] = [];
  try {
    const page = await browser.newPage({ viewport: { width: 500, height: 700 } });
    await pause(START_MS);
    // With no window manager, the window under the pointer has the keyboard.
    execFileSync('xdotool', [
      'mousemove',
      '5',
      '400',
      'search',
      '--onlyvisible',
      '--class',
      'chromium',
      'windowfocus',
    ]);
    // A new window starts with the focus in its address bar.
    execFileSync('xdotool', ['click', '1']);
    await run({
      page,
      url: `${server.origin}/`,
      async press(...keys) {
        for (const key of keys) {
          execFileSync('xdotool', ['key', key]);
          await pause(1000);
        }
      },
      async step(name, action, waitMs = 6000) {
        steps.push([name, new Date().toTimeString().slice(0, 8)]);
        await action();
        await pause(waitMs);
      },
    });
  } catch (error) {
    console.log(error);
    process.exitCode = 1;
  } finally {
    // Orca writes the end of its log as it closes, and sees the signal only with its next event.
    const closed = once(orca, 'exit');
    orca.kill();
    await browser.close();
    await server.stop();
    await Promise.race([closed, pause(START_MS)]);
    orca.kill('SIGKILL');
  }
  const spoken = new Map(steps.map(([name]) => [name, [] as string[]]));
  for (const [, time, text] of readFileSync(log, 'utf8').matchAll(
    /^(\S+) - SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?\{/gm,
  )) {
    spoken.get(steps.findLast(([, from]) => from <= time!)?.[0] ?? '')?.push(text!.trim());
  }
  return spoken;
}
