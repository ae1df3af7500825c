import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { wcagContrast } from 'culori';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadBrand, resolveBrand } from '../../../src/build/brand/load.ts';
import { CARD, COVER, TEXTURE } from '../../../src/build/media/files.ts';
import { gatherMedia } from '../../../src/build/media/gather.ts';
import { headTags } from '../../../src/build/media/index.ts';
import { packageMedia } from '../../../src/build/media/list.ts';
import { manifestOf } from '../../../src/build/media/manifest.ts';
import { initialOf } from '../../../src/build/media/render/icons.ts';
import { packageRoot } from '../../../src/build/package-root.ts';
import { digest } from '../../../src/build/theme/cache.ts';
import { folderWith } from '../brand/folder.ts';

const listed = packageMedia().files;
const committed = (file) => readFileSync(join(packageRoot, 'public', file));
const green = resolveBrand({
  name: 'El Jardín <&> de las Palabras',
  language: 'es',
  wordLength: 8,
  colors: { set: '#2f7d32', near: '#9c3d7a' },
  copy: { 'shortcuts.stats': 'Cifras' },
});

const media = {};
beforeAll(async () => {
  media.root = await gatherMedia(await loadBrand(packageRoot), packageRoot);
  // A fork: another brand over a public/ that still holds Tessera's files.
  media.fork = await gatherMedia(green, packageRoot);
}, 120_000);

describe.each(['root', 'fork'])('the pictures of the %s', (which) => {
  test('have the sizes that media.json lists', () => {
    for (const { file, width, height } of listed) {
      expect(media[which][file], file).toMatchObject({ width, height });
    }
  });

  test('keep what a first visit fetches small', () => {
    const limits = { [TEXTURE]: 12, [COVER]: 55, 'icons/icon-192.png': 10, 'icons/favicon.svg': 1 };
    for (const [file, kilobytes] of Object.entries(limits)) {
      expect(media[which][file].contents.length, file).toBeLessThanOrEqual(kilobytes * 1000);
    }
  });

  test('have a texture that tiles and bears white text', async () => {
    const texture = sharp(media[which][TEXTURE].contents);
    const grey = await texture.clone().greyscale().raw().toBuffer();
    const step = (from, to, stride) =>
      Array.from({ length: 512 }, (_, at) => Math.abs(grey[from + at * stride] - grey[to + at * stride]))
        .reduce((sum, change) => sum + change); // prettier-ignore
    expect(step(511, 0, 512)).toBeLessThan(step(100, 356, 512) / 2);
    expect(step(511 * 512, 0, 1)).toBeLessThan(step(100 * 512, 356 * 512, 1) / 2);

    // A fleck is smaller than a letter's stroke, so the stone is judged in patches.
    const { channels } = await sharp(await texture.resize(128).png().toBuffer()).stats();
    const [r, g, b] = channels.map(({ max }) => max / 255);
    expect(wcagContrast({ mode: 'rgb', r, g, b }, '#fff')).toBeGreaterThan(4.5);
  });
});

test('media.json describes the committed files', () => {
  for (const entry of listed) expect(digest(committed(entry.file)), entry.file).toBe(entry.digest);
});

test("a fork gets none of Tessera's files, and pictures in its own colours", async () => {
  for (const { file } of listed) {
    expect(media.fork[file].contents.equals(committed(file)), file).toBe(false);
  }
  for (const file of [TEXTURE, CARD, 'icons/icon-192.png']) {
    const { r, g, b } = (await sharp(media.fork[file].contents).stats()).dominant;
    expect(g, file).toBeGreaterThan(Math.max(r, b));
  }
  expect(media.fork[COVER].alt).toMatch(/^Un sol/);
});

test("a game's own picture and alt text are used", async () => {
  const create = { width: 300, height: 200, channels: 3, background: 'red' };
  const contents = await sharp({ create }).webp().toBuffer();
  const dir = await folderWith({
    [`public/${COVER}`]: contents,
    'media.json': JSON.stringify({ files: [{ file: COVER, alt: 'Un huerto' }] }),
  });
  const own = await gatherMedia(green, dir);
  expect(own[COVER]).toEqual({ contents, width: 300, height: 200, alt: 'Un huerto' });
  expect(own[TEXTURE]).toEqual(media.fork[TEXTURE]);
});

test.each([
  [{ [`public/${TEXTURE}`]: 'not a picture' }, `public/${TEXTURE} cannot be read`],
  [{ 'media.json': '[]' }, 'media.json should look like'],
])('%j is refused with its cause', async (files, message) => {
  await expect(gatherMedia(green, await folderWith(files))).rejects.toThrow(message);
});

test("the manifest is relative and the brand's own", () => {
  const manifest = manifestOf(green, media.fork);
  expect(manifest).toMatchObject({ id: green.id, name: green.name, start_url: './', lang: 'es' });
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');
  expect(manifest.shortcuts.slice(0, 2)).toMatchObject([
    { name: 'Práctica', url: './#/practice' },
    { name: 'Cifras', url: './#/stats' },
  ]);
  expect(JSON.stringify(manifest)).not.toMatch(/tessera|":"\//i);
});

test('head tags keep text as text, and set no og:url', () => {
  const tags = headTags({ ...green, tagline: '"><script>' });
  expect(tags).toContain('content="&#34;&#62;&#60;script&#62;"');
  expect(tags).not.toMatch(/og:url|<&>/);
});

test.each([
  ['', CARD],
  ['https://example.org/word', `https://example.org/word/${CARD}`],
  ['https://example.org/word/index.html', `https://example.org/word/${CARD}`],
])('with the url "%s" the card is at %s', (url, card) => {
  expect(headTags({ ...green, url })).toContain(`"og:image" content="${card}"`);
});

test.each([
  ['The Potting Shed', 'en', 'P'],
  ['¡Órale!', 'es', 'Ó'],
  ['iz', 'tr', 'İ'],
  ['🌱', 'ru', '🌱'],
  ['!!', 'ru', 'А'],
  ['Das Wort', 'de', 'W'],
  ['L’énigme', 'fr', 'É'],
])('the icon of %s shows its initial', (name, language, letter) => {
  expect(initialOf(resolveBrand({ name, language }))).toBe(letter);
});
