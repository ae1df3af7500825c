import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { packageNotice } from './package-notice.ts';
import { packageRoot } from './package-root.ts';

const WORD_NOTICES = join(packageRoot, 'words/licences');
/** Written by the fonts plugin. */
const FONT_NOTICES = 'font-licenses.txt';
const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * Gathers the notices of the code, words and fonts that the site ships into `credits.txt`.
 * `findPackages` belongs in every bundle, since Vite's own list leaves out the workers'.
 */
export function creditsPlugins(): [findPackages: Plugin, write: Plugin] {
  const packages = new Set<string>();
  const findPackages: Plugin = {
    name: 'tessera:find-packages',
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = PACKAGE_FOLDER.exec(normalizePath(id))?.[0];
        if (folder && folder !== normalizePath(packageRoot)) packages.add(folder);
      }
    },
  };
  const write: Plugin = {
    name: 'tessera:credits',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const words = readdirSync(WORD_NOTICES).sort();
        const fonts = bundle[FONT_NOTICES];
        Reflect.deleteProperty(bundle, FONT_NOTICES);
        const texts = [
          readFileSync(join(packageRoot, 'LICENSE'), 'utf8'),
          ...words.map((name) => `${name}\n\n${readFileSync(join(WORD_NOTICES, name), 'utf8')}`),
          ...[...packages].map(packageNotice).sort(),
          ...(fonts?.type === 'asset' ? [Buffer.from(fonts.source).toString()] : []),
        ];
        // The byte-order mark names the encoding for hosts that do not.
        const source = `\ufeff${texts.join(`\n\n${'-'.repeat(72)}\n\n`)}`;
        this.emitFile({ type: 'asset', fileName: 'credits.txt', source });
      },
    },
  };
  return [findPackages, write];
}
