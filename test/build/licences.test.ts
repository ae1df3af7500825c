import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { expect, test } from 'vitest';
import { resolveBrand } from '../../src/build/brand/load.ts';
import { packageNotice } from '../../src/build/package-notice.ts';
import { packageRoot } from '../../src/build/package-root.ts';
import { faceOf } from '../../src/build/theme/font-subsets.ts';
import { fontFaces } from '../../src/build/theme/fonts.ts';
import { folderWith } from './brand/folder.ts';

const read = (path) => readFileSync(join(packageRoot, path));

test('a notice that stands only in a README is found', () => {
  expect(packageNotice(join(packageRoot, 'node_modules/seedrandom'))).toMatch(
    /^## seedrandom - [\d.]+ \(MIT\)\n\nCopyright 2019 David Bau[^]+IN THE SOFTWARE\.$/,
  );
});

test.each([{}, { LICENSE: '\n' }, { 'README.md': '# Bare\n\n## License\n\nMIT\n' }])(
  'a package with no notice stops the build: %j',
  async (files) => {
    const folder = await folderWith({ 'package.json': '{"name":"bare"}', ...files });
    expect(() => packageNotice(folder)).toThrow('bare, which has no licence notice');
  },
);

test('a cut font keeps its copyright and licence records', async () => {
  async function records(font) {
    const options = { targetFormat: 'sfnt', keepAllGlyphs: true, preserveNameIds: [13, 14] };
    const face = faceOf(await subsetFont(font, undefined, options));
    return [0, 13, 14].map((id) => face.getName(id, 'en'));
  }
  const font = read('node_modules/@fontsource/unbounded/files/unbounded-latin-400-normal.woff2');
  const brand = resolveBrand({ name: 'A', fonts: { display: 'own.woff2' } });
  const [{ file }] = await fontFaces(brand, await folderWith({ 'own.woff2': font }));
  expect((await records(font)).join()).toMatch(/Copyright.*OFL/);
  expect(await records(readFileSync(file))).toEqual(await records(font));
});

test('Margin carries the notice of the WordNet that it uses', () => {
  const credits = String(read('src/games/margin/data/credits.txt'));
  expect(credits).toContain(String(read('words/licences/wordnet.txt')).trim());
  expect(credits).not.toMatch(/WordNet (Release )?3\.0/);
});
