import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { onPath } from '../../scripts/chromium.ts';

/** WebDriver's code for the Enter key. */
const ENTER = '\ue007';

const foldersIn = (parent, pattern) =>
  (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => pattern.test(name))
    .map((name) => join(parent, name));

export function findWebKit() {
  const binary = ['/usr/libexec', '/usr/lib', ...foldersIn('/usr/lib', /-linux-/)]
    .flatMap((parent) => foldersIn(parent, /^webkit2?gtk-/))
    .map((folder) => join(folder, 'MiniBrowser'))
    .find(existsSync);
  const [driver, xvfb] = [onPath('WebKitWebDriver'), onPath('xvfb-run')];
  return binary && driver && xvfb && { binary, driver, xvfb };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function openWebKit({ binary, driver, xvfb }) {
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), 'webkit-profile-'));
  // In a process group of its own, so that the display and the browser end with the driver.
  const group = spawn(xvfb, ['-a', driver, '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, XDG_DATA_HOME: profile, XDG_CACHE_HOME: profile },
  });
  const ended = once(group, 'exit');

  async function send(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${path}: ${value.error} ${value.message}`);
    return value;
  }

  async function stop() {
    if (group.exitCode === null) process.kill(-group.pid);
    await ended;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }

  let session;
  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } });
    session = `/session/${sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }

  const command = (name, body = {}) => send('POST', `${session}/${name}`, body);
  return {
    goto: (url) => command('url', { url }),
    reload: () => command('refresh'),
    evaluate: (action) => command('execute/sync', { script: `return (${action})()`, args: [] }),
    enter(word) {
      const actions = [...word, ENTER].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]);
      return command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => send('DELETE', session).finally(stop),
  };
}
