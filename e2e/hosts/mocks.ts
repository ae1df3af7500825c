// Ways in which real hosts differ from a plain one. Each is an `intercept` for the test's site.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, SUB_PATH } from '../support/fixtures.ts';

export const BARE_PATH = SUB_PATH.slice(0, -1);

const pathOf = (request) => request.url.split('?')[0];
const fileOf = (request) => join(DIST, pathOf(request).slice(SUB_PATH.length));

const redirect = (response, location) => !!response.writeHead(308, { location }).end();

/** As Vercel, Render and Azure do. */
export function servesBarePath(request) {
  if (pathOf(request) === BARE_PATH) request.url = SUB_PATH;
}

/** As Vercel does with `trailingSlash: false` and `cleanUrls`. */
export const redirectsToBarePath = (request, response) =>
  [SUB_PATH, `${SUB_PATH}index.html`].includes(pathOf(request))
    ? redirect(response, BARE_PATH)
    : servesBarePath(request);

/** As Cloudflare Pages does. */
export const redirectsIndex = (request, response) =>
  pathOf(request).endsWith('/index.html') && redirect(response, SUB_PATH);

/** As S3 behind CloudFront does. */
export const hasNoFolderIndex = (request, response) =>
  pathOf(request).endsWith('/') && !!response.writeHead(403).end('Access denied');

/** As a host set up for single-page apps does. */
export function answersMissingWithPage(request) {
  if (!existsSync(fileOf(request))) request.url = SUB_PATH;
}

export function trimsLastNewline(request, response) {
  const type = {
    js: 'text/javascript',
    css: 'text/css',
    json: 'application/json',
    txt: 'text/plain',
  }[pathOf(request).split('.').at(-1)];
  if (!type) return false;
  response.writeHead(200, { 'content-type': type });
  return !!response.end(readFileSync(fileOf(request), 'utf8').trimEnd());
}
