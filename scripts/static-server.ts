import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

const TEXT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};
const BINARY_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

export interface StaticServer {
  origin: string;
  /** Address prefixes, such as `/play/`, and the folders that they serve. May be changed. */
  mounts: Record<string, string>;
  /** Sees each request first, and returns true if it dealt with it. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean | undefined;
  /** Every file sent, with its size on the wire. */
  sent: { path: string; bytes: number; at: number }[];
  stop(): Promise<void>;
}

const zipped = new Map<string, Buffer>();

function gzipOnce(file: string): Buffer {
  const key = `${file} ${statSync(file).mtimeMs}`;
  if (!zipped.has(key)) zipped.set(key, gzipSync(readFileSync(file)));
  return zipped.get(key)!;
}

function send(site: StaticServer, request: IncomingMessage, response: ServerResponse): void {
  const path = new URL(request.url ?? '/', site.origin).pathname;
  const prefix = Object.keys(site.mounts)
    .sort((a, b) => b.length - a.length)
    .find((mount) => path.startsWith(mount));
  const inside = normalize(`/${path.slice(prefix?.length)}`).replace(/\/$/, '/index.html');
  const file = prefix && join(site.mounts[prefix]!, inside);
  if (!file || !existsSync(file) || !statSync(file).isFile())
    return void response.writeHead(404).end();
  const { mtimeMs, size } = statSync(file);
  const etag = `"${mtimeMs}-${size}"`;
  if (request.headers['if-none-match'] === etag) return void response.writeHead(304).end();
  const textType = TEXT_TYPES[extname(file)];
  const body = textType ? gzipOnce(file) : readFileSync(file);
  site.sent.push({ path, bytes: body.length, at: Date.now() });
  response.writeHead(200, {
    'content-type': textType ?? BINARY_TYPES[extname(file)] ?? 'application/octet-stream',
    'content-length': body.length,
    'cache-control': 'no-cache',
    etag,
    ...(textType && { 'content-encoding': 'gzip' }),
  });
  response.end(body);
}

/** A plain static host on loopback, with gzip, for tests and benchmarks. */
export async function serveFolders(mounts: Record<string, string>): Promise<StaticServer> {
  const server = createServer((request, response) => {
    if (!site.intercept?.(request, response)) send(site, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site: StaticServer = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    mounts,
    sent: [],
    stop: () =>
      new Promise((done) => {
        server.close(() => done());
        server.closeAllConnections();
      }),
  };
  return site;
}
