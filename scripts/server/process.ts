import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

/** Where `npm run build:server` writes. */
export const BUILT_SERVER = join(import.meta.dirname, '../../.cache/server');

export interface ServerProcess {
  url: string;
  child: ChildProcess;
  output(): string;
  /** Resolves to the exit code. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs a command that starts a server, and waits for the address that it prints. */
export function spawnServer(
  env: Record<string, string>,
  [program, ...args]: string[] = [process.execPath, join(BUILT_SERVER, 'main.js')],
  cwd?: string,
): Promise<ServerProcess> {
  const child = spawn(program!, args, { cwd, env: { ...process.env, PORT: '0', ...env } });
  const exited = once(child, 'exit').then(([code]) => code as number | null);
  let output = '';
  const kill: ServerProcess['kill'] = (signal) => (child.kill(signal), exited);
  return new Promise((resolve, reject) => {
    function hear(text: Buffer): void {
      output += text;
      const url = /Serving at (\S+)\n/.exec(output)?.[1];
      if (url) resolve({ url, child, output: () => output, kill });
    }
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.on('close', () => reject(new Error(output)));
  });
}
