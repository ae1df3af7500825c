import { once } from 'node:events';
import { createServer } from 'node:http';

/** A stand-in for a wiki with no articles. The browser tests have a real one. */
export async function startEmptyWiki() {
  const server = createServer((_, response) => response.end('{"batchcomplete":true}'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    api: `http://127.0.0.1:${server.address().port}/api.php`,
    stop: () => void server.close().closeAllConnections(),
  };
}
