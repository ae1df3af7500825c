import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { packageRoot } from './package-root.ts';

const NOTICES = join(packageRoot, 'words/licences');
/** Written by Vite and by the fonts plugin. */
const PARTS = ['code-licenses.md', 'font-licenses.txt'];

/** Gathers the notices of the code, words and fonts that the site ships into `credits.txt`. */
export function creditsPlugin(): Plugin {
  return {
    name: 'tessera:credits',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const notices = readdirSync(NOTICES).sort();
        const texts = [
          readFileSync(join(packageRoot, 'LICENSE'), 'utf8'),
          ...notices.map((name) => `${name}\n\n${readFileSync(join(NOTICES, name), 'utf8')}`),
        ];
        for (const name of PARTS) {
          const part = bundle[name];
          if (part?.type === 'asset') texts.push(Buffer.from(part.source).toString());
          Reflect.deleteProperty(bundle, name);
        }
        // The byte-order mark names the encoding for hosts that do not.
        const source = `\ufeff${texts.join(`\n\n${'-'.repeat(72)}\n\n`)}`;
        this.emitFile({ type: 'asset', fileName: 'credits.txt', source });
      },
    },
  };
}
