import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';

/** The built site. A file under `assets/` has its content's hash in its name. */
export function serveSite(root: string): MiddlewareHandler {
  const files = serveStatic({ root, precompressed: true });
  return async (c, next) => {
    const response = await files(c, next);
    const isHashed = c.req.path.startsWith('/assets/');
    response?.headers.set('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    response?.headers.set('x-content-type-options', 'nosniff');
    return response;
  };
}
