import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SUB_PATH } from '../support/fixtures.ts';

/**
 * Has the site send the first half of each matching file. Either the connection is then
 * `dropped`, or the file passes for whole but is `shortened`, as in the middle of an upload.
 */
export const cutOff = (site, path, how) => (request, response) => {
  if (!path.test(request.url)) return false;
  const file = request.url.slice(SUB_PATH.length) || 'index.html';
  const whole = readFileSync(join(site.mounts[SUB_PATH], file));
  const half = whole.subarray(0, whole.length >> 1);
  const type = file.endsWith('.js')
    ? 'text/javascript'
    : file.endsWith('.json')
      ? 'application/json'
      : 'text/html';
  response.writeHead(200, {
    'content-type': type,
    'content-length': how === 'dropped' ? whole.length : half.length,
  });
  if (how === 'dropped') response.write(half, () => response.destroy());
  else response.end(half);
  return true;
};

export const missing = (path) => (request, response) =>
  path.test(request.url) && !!response.writeHead(503).end();

/** Leaves each matching request unanswered. Returns a function that ends the silence. */
export function fallSilent(site, path) {
  const held = [];
  site.intercept = (request, response) => path.test(request.url) && !!held.push(response);
  return () => {
    site.intercept = undefined;
    // The browser would queue a new request for the file behind these.
    held.forEach((response) => response.writeHead(503).end());
  };
}
