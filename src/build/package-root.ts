import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findRoot(dirname(folder));
}

/** This package's folder, whether the code runs from `src/` or bundled in `lib/`. */
export const packageRoot: string = findRoot(dirname(fileURLToPath(import.meta.url)));
