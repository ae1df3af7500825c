import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from '../../scripts/chromium.ts';
import { expect } from './fixtures.ts';
import { run } from './game-folders.ts';

const NGINX = onPath('nginx');

export const lacksNginx = !NGINX && process.env.REQUIRE_ALL_BROWSERS !== '1';

/** Runs a `server` block in as little else as nginx needs, with its own table of types. Gives its stop. */
export async function startNginx(dir, origin, block) {
  const built = await run(dir, 'sh', '-c', `"${NGINX}" -V 2>&1`);
  const types = join(/--conf-path=(\S+)/.exec(built)[1], '../mime.types');
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${dir}/${kind};`,
  );
  writeFileSync(
    join(dir, 'nginx.conf'),
    `daemon off; pid ${dir}/pid; error_log stderr; events {}
    http { include ${types}; access_log off; ${scratch.join(' ')} ${block} }`,
  );
  const server = spawn(NGINX, ['-c', join(dir, 'nginx.conf')], { stdio: 'inherit' });
  const ended = once(server, 'close');
  const stop = () => (server.kill(), ended);
  await expect(() => fetch(origin))
    .toPass({ timeout: 15_000 })
    .catch((error) => stop().then(() => Promise.reject(error)));
  return stop;
}
