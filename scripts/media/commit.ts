import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { loadBrand } from '../../src/build/brand/load.ts';
import { lookOf, packageMedia } from '../../src/build/media/list.ts';
import { packageRoot } from '../../src/build/package-root.ts';
import { digest, writeFiles, type Files } from '../../src/build/theme/cache.ts';

/** Writes files into `public/`, and notes in `media.json` which brand they show. */
export async function commitMedia(files: Files): Promise<void> {
  const folder = join(packageRoot, 'public');
  await writeFiles(folder, files);
  const list = {
    madeFor: lookOf(await loadBrand(packageRoot)),
    files: packageMedia().files.map((entry) => ({
      ...entry,
      digest: digest(readFileSync(join(folder, entry.file))),
    })),
  };
  const json = await format(JSON.stringify(list, null, 2), { parser: 'json' });
  writeFileSync(join(packageRoot, 'media.json'), json);
  for (const [file, { length }] of Object.entries(files)) console.log(`${file}: ${length} bytes`);
}
