import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packageRoot } from './package-root.ts';

const manifest = join(packageRoot, 'package.json');

/** By name, with their versions. They are optional peers, so installing the game leaves them out. */
export const serverPackages = (): Record<string, string> =>
  JSON.parse(readFileSync(manifest, 'utf8')).peerDependencies;

/** The `node_modules` within this package's reach that has them all. */
export const serverPackagesFolder = (): string | undefined =>
  createRequire(manifest)
    .resolve.paths('hono')!
    .find((folder) =>
      Object.keys(serverPackages()).every((name) => existsSync(join(folder, name))),
    );
