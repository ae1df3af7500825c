import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { loadBrand, resolveBrand } from '../../../src/build/brand/load.ts';
import { altText, lookOf, packageMedia } from '../../../src/build/media/list.ts';
import { emojiCuts } from '../../../src/build/media/render/emoji.ts';
import { initialOf, renderIcons } from '../../../src/build/media/render/icons.ts';
import { typesetter } from '../../../src/build/media/render/lettering.ts';
import { folderWith } from './folder.ts';

const brand = (keys = {}) => resolveBrand({ name: 'Sprout', ...keys });
const link = (url) => ({ links: [{ label: 'Imprint', url }] });
const svg = (inside, size = 'viewBox="0 0 40 20"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inside}</svg>`;
const withLogo = async (name, contents) =>
  loadBrand(
    await folderWith({
      'brand.json': JSON.stringify({ name: 'Sprout', logo: name }),
      ...(contents !== undefined && { [name]: contents }),
    }),
  );

test('a publisher’s keys reach the brand', () => {
  const given = {
    language: 'es',
    sponsor: { name: ' Banco  Sol ', url: 'https://example.org/?from=game' },
    links: ['/aviso', 'mailto:a@example.org'].map((url) => ({ label: 'A', url })),
    origins: ['https://Stats.example.org/', 'https://*.example.org'],
    shareUrl: 'https://example.org/article?id=7',
    features: { circle: false },
    wordLength: [4, 6],
  };
  expect(brand(given)).toMatchObject({
    sponsor: { name: 'Banco Sol', label: 'Con el patrocinio de', url: given.sponsor.url },
    links: given.links,
    origins: ['https://stats.example.org', 'https://*.example.org'],
    shareUrl: given.shareUrl,
    features: { circle: false, coach: false, create: true, archive: true },
    wordLength: 4,
    maxWordLength: 6,
  });
});

test.each([
  [link('javascript:alert(1)'), 'links.0.url is "javascript:alert(1)"'],
  [link('data:text/html,x'), 'must be like'],
  [link('//example.org'), 'must be like'],
  [link('/\\example.org'), 'must be like'],
  [link('www.example.org'), 'must be like'],
  [link('https://me:secret@example.org'), 'user name or password'],
  [{ links: [{ name: 'A', url: '/a' }] }, 'The nearest is "links.0.label"'],
  [{ sponsor: { url: '/a' } }, '"sponsor.name" is missing'],
  [{ origins: ["https://example.org; script-src 'unsafe-inline'"] }, 'https origin'],
  [{ origins: ['https://*.org'] }, 'https origin'],
  [{ shareUrl: 'article' }, 'shareUrl is "article"'],
  [{ logo: 'logo.jpg' }, 'logo must be a .png or .svg file'],
  [{ wordLength: [7, 4] }, 'shortest first: [4, 7]'],
  [{ wordLength: [4, 5, 6] }, 'as [4, 7]'],
  [{ wordLength: [3, 6] }, 'from 4 to 8'],
  [{ wordLength: [4, 6], features: { coach: true } }, 'needs words of one length'],
  [{ features: { circel: false } }, 'The nearest is "features.circle"'],
  [{ offensive: { block: ['one, two'] } }, 'each item must be one word'],
  [{ colors: { brand: 'rot' } }, 'colors.brand is "rot"'],
])('%j is refused', (keys, message) => {
  expect(() => brand(keys)).toThrow(message);
});

describe('a logo', () => {
  test('reaches the page as pixels alone, and changes the icons', async () => {
    const drawing = '<script>alert(1)</script><circle cx="20" cy="10" r="8" fill="#c00"/>';
    const loaded = await withLogo('art/logo.svg', svg(drawing));
    const { contents } = loaded.logos.own;
    expect(loaded.logo).toMatchObject({ width: 160, height: 160, isPale: false });
    expect(loaded.logo.url).toMatch(/^assets\/logo-\w{8}\.webp$/);
    expect(await sharp(contents).metadata()).toMatchObject({ format: 'webp', width: 160 });
    expect(lookOf(loaded)).not.toBe(lookOf(brand()));

    const icons = await renderIcons(loaded, typesetter([], 700));
    const pixel = (left, top) =>
      sharp(icons['icons/icon-192.png'])
        .extract({ left, top, width: 1, height: 1 })
        .raw()
        .toBuffer();
    expect((await pixel(96, 96)).toString('hex', 0, 3)).toBe('cc0000');
    expect((await pixel(2, 2)).toString('hex', 0, 3)).toBe('ffffff');
    expect(String(icons['icons/favicon.svg'])).not.toContain('script');
  });

  test('may be white, grey, or of any stated size', async () => {
    const huge = svg(
      '<circle cx="50%" cy="50%" r="30%" fill="#fff"/>',
      'width="30000" height="30000"',
    );
    expect((await withLogo('a.svg', huge)).logo.isPale).toBe(true);
    const create = { width: 30, height: 10, channels: 3, background: '#333' };
    const grey = await sharp({ create }).toColourspace('b-w').png().toBuffer();
    expect((await withLogo('a.png', grey)).logo).toMatchObject({ width: 480, isPale: false });
  });

  test.each([
    ['a.png', undefined, 'logo "a.png" is not a file in'],
    ['a.png', 'words', 'cannot be read as PNG or SVG'],
    ['a.svg', svg(''), 'is blank'],
  ])('%s holding %j is refused', async (name, contents, message) => {
    await expect(withLogo(name, contents)).rejects.toThrow(message);
  });
});

test('a name of emoji is drawn, and gives the icon its sign', async () => {
  const line = typesetter(await emojiCuts('🐝🌻'), 700)('🐝🌻');
  expect(line.draw(0, 0, 10).match(/d="M/g)).toHaveLength(2);
  expect(initialOf(brand({ name: '🐝🌻' }))).toBe('🐝');
});

test('a picture is described in the game’s language, in a fork too', () => {
  const standard = packageMedia().files.find(({ file }) => file.includes('cover'));
  const german = brand({ language: 'de', copy: { 'alt.cover': 'Eine Sonne' } });
  expect(altText(german, { standard, own: standard, isReplaced: false })).toBe('Eine Sonne');
  const own = { alt: { en: 'Seed trays' } };
  expect(altText(german, { standard, own, isReplaced: true })).toBe('Seed trays');
});
