import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** The forker's own stylesheet and script in `public/`, which the page links and the worker caches. */
export const customFiles = (dir: string): string[] =>
  ['custom.css', 'custom.js'].filter((name) => existsSync(join(dir, 'public', name)));
