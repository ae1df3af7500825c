import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const manual = readdirSync('docs', { recursive: true }).flatMap((name) =>
  name.endsWith('.md') ? join('docs', name) : [],
);
const pages = ['README.md', 'words/README.md', 'scripts/ring/README.md', ...manual];

const anchorsOf = (page) =>
  readFileSync(page, 'utf8')
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

const links = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
    ([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    }),
  ),
);

test('every link in the manual leads to a file, and to a heading that it has', () => {
  const isWhole = ({ file, anchor }) =>
    existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  expect(links.filter((link) => !isWhole(link))).toEqual([]);
});

test('every page is linked from another', () => {
  expect(
    manual.filter((one) => !links.some(({ page, file }) => file === one && page !== one)),
  ).toEqual([]);
});
