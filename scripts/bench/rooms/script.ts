import { join } from 'node:path';
import { spawnServer } from '../../server/process.ts';

/** Runs one of this folder's servers in a process of its own. */
export async function startScript(
  name: string,
  ...args: string[]
): Promise<{ pid: number; url: string; stop(): Promise<unknown> }> {
  const command = [process.execPath, '--import', 'tsx', join(import.meta.dirname, name), ...args];
  const { child, url, kill } = await spawnServer({ NODE_ENV: 'production' }, command);
  process.on('exit', () => child.kill());
  return { pid: child.pid!, url, stop: () => kill() };
}
