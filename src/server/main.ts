// The entry of a built server: `node DIR/main.js`.
import { join } from 'node:path';
import { InputError } from '../maker/game-folder.ts';
import { startServer } from './start.ts';
import { drainOnSignal } from './stop-signals.ts';

try {
  const site = join(import.meta.dirname, 'site');
  const { url, stop } = await startServer({ env: process.env, dir: process.cwd(), site });
  drainOnSignal(stop);
  console.log(`Serving at ${url}`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
