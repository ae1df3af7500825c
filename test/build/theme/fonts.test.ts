import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { expect, test } from 'vitest';
import { resolveBrand } from '../../../src/build/brand/load.ts';
import { packageRoot } from '../../../src/build/package-root.ts';
import { faceOf } from '../../../src/build/theme/font-subsets.ts';
import { FONT_BUDGET, fontFaces } from '../../../src/build/theme/fonts.ts';
import { folderWith } from '../brand/folder.ts';

const facesOf = (keys, dir = packageRoot) => fontFaces(resolveBrand({ name: 'A', ...keys }), dir);
const bytesOf = (faces) => faces.reduce((sum, { file }) => sum + readFileSync(file).length, 0);
const weightsOf = (faces, role) => faces.filter((f) => f.role === role).map((f) => f.weight);

const staticFile = (weight) =>
  readFileSync(
    join(
      packageRoot,
      `node_modules/@fontsource/unbounded/files/unbounded-latin-${weight}-normal.woff2`,
    ),
  );

async function shown(faces, role) {
  let characters = '';
  for (const { file } of faces.filter((face) => face.role === role)) {
    const options = { targetFormat: 'sfnt', keepAllGlyphs: true };
    const sfnt = await subsetFont(readFileSync(file), undefined, options);
    characters += String.fromCodePoint(...faceOf(sfnt).collectUnicodes());
  }
  return [...characters];
}

test.each([
  ['en', 'Qq9’'],
  ['es', 'ÑñÁ¿¡'],
  ['ru', 'ЖжЁA'],
  ['tr', 'İıĞş'],
])('%s has its letters within the budget', async (language, letters) => {
  const faces = await facesOf({ language });
  expect(await shown(faces, 'display')).toEqual(expect.arrayContaining([...letters]));
  expect(await shown(faces, 'display')).not.toContain('Þ');
  expect(await shown(faces, 'text')).toEqual(expect.arrayContaining([...'Aéø']));
  expect(bytesOf(faces)).toBeLessThanOrEqual(FONT_BUDGET);
});

test('static fonts give up weights to stay within the budget', async () => {
  const fonts = { display: '@fontsource/unbounded', text: 'Atkinson Hyperlegible Next' };
  const faces = await facesOf({ fonts, language: 'ru' });
  expect(new Set(weightsOf(faces, 'display'))).toEqual(new Set(['500 500', '800 800']));
  expect(bytesOf(faces)).toBeLessThanOrEqual(FONT_BUDGET);
});

test('a variable font is one file for all its weights', async () => {
  const faces = await facesOf({ fonts: { display: '@fontsource-variable/unbounded' } });
  expect(weightsOf(faces, 'display')).toEqual(['500 800']);
});

test('local files are read for their weights', async () => {
  const dir = await folderWith({ 'a.woff2': staticFile(400), 'fonts/b.woff2': staticFile(700) });
  const fonts = { display: 'a.woff2', text: ['fonts/b.woff2', './a.woff2'] };
  const faces = await facesOf({ fonts }, dir);
  expect(weightsOf(faces, 'display')).toEqual(['100 900']);
  expect(weightsOf(faces, 'text')).toEqual(['400 400', '700 700']);
});

test("a package in the game folder comes before this package's", async () => {
  const dir = await folderWith({
    'node_modules/@fontsource/unbounded/metadata.json': '{"id":"unbounded","subsets":["latin"]}',
    'node_modules/@fontsource/unbounded/files/unbounded-latin-400-normal.woff2': staticFile(400),
  });
  const faces = await facesOf({ fonts: { text: '@fontsource/unbounded' } }, dir);
  expect(weightsOf(faces, 'text')).toEqual(['400 400']);
});

test.each([
  ['Some Sans', 'Run "npm install @fontsource/some-sans" in the game folder.'],
  ['gone.ttf', 'fonts.display names gone.ttf'],
  ['broken.ttf', 'broken.ttf cannot be read as a font'],
  ['https://example.org/font.css', 'Give a Fontsource package'],
])('%s is refused with its cause', async (display, message) => {
  const dir = await folderWith({ 'broken.ttf': 'not a font' });
  await expect(facesOf({ fonts: { display } }, dir)).rejects.toThrow(message);
});
