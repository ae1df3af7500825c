import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * The folder of a data package, installed on first use. These are large and only the
 * generators read them, so they stay out of package.json.
 */
export function dataPackage(name: string, version: string): string {
  const prefix = join(tmpdir(), 'tessera-data', `${name.replace('/', '-')}-${version}`);
  const folder = join(prefix, 'node_modules', name);
  if (!existsSync(folder)) {
    mkdirSync(prefix, { recursive: true });
    const flags = ['--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund'];
    execFileSync('npm', ['install', `${name}@${version}`, ...flags], { stdio: 'inherit' });
  }
  return folder;
}
