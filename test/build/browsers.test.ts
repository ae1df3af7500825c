import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../src/build/browsers.ts';
import { packageRoot } from '../../src/build/package-root.ts';

const require = createRequire(import.meta.url);
const { api, css, javascript } = require('@mdn/browser-compat-data');
const read = (path) => readFileSync(join(packageRoot, path), 'utf8');

/** Used only where a browser has them: the game is whole without. */
const OPTIONAL = [
  /^(share|canShare|vibrate|write|ClipboardItem|requestIdleCallback)$/,
  /^(startViewTransition|ready|view-transition|animation-(timeline|range))/,
  /^(forced-color-adjust|accent-color|text-wrap|paint-order|mask-composite)/,
  /^(content-visibility|contain-intrinsic|-webkit-|-moz-)/,
];

const siteFiles = (ending) =>
  readdirSync(join(packageRoot, 'src'), { recursive: true })
    .filter((file) => file.endsWith(ending) && !/^(build|cli|maker|server)\b/.test(file))
    .map((file) => join('src', file));

const isTooNew = (feature) =>
  feature?.__compat &&
  Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .filter(({ flags, version_removed }) => !flags && !(version_removed <= +oldest))
      .every(({ version_added: added }) => !(parseFloat(`${added}`.replace('≤', '')) <= oldest)),
  );

function expectSupported(uses) {
  expect(uses.length).toBeGreaterThan(1000);
  const faults = uses
    .filter(({ name, feature }) => isTooNew(feature) && !OPTIONAL.some((kind) => kind.test(name)))
    .map(({ name, file }) => `${name} in ${file}`);
  expect([...new Set(faults)]).toEqual([]);
}

test('the scripts use nothing that the oldest browsers lack', () => {
  const { config } = ts.readConfigFile(join(packageRoot, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, packageRoot);
  const files = siteFiles('.ts');
  const program = ts.createProgram(files, { ...options, types: [] });
  const checker = program.getTypeChecker();
  const uses = [];
  function visit(node, file) {
    ts.forEachChild(node, (child) => visit(child, file));
    if (!ts.isIdentifier(node)) return;
    const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    // A member is filed under the interface that declares it, or the one that it is read from.
    const owners = [
      declaration.parent.name?.text?.replace(/^Readonly|Constructor$/, ''),
      ts.isPropertyAccessExpression(node.parent) && node.parent.name === node
        ? checker.getTypeAtLocation(node.parent.expression).getNonNullableType().symbol?.name
        : 'Window',
      declaration.parent.parent?.name?.text,
    ];
    const feature = [...owners.map((owner) => api[owner] ?? javascript.builtins[owner]), api]
      .map((owner) => owner?.[node.text] ?? owner?.[`${node.text}_static`])
      .find(Boolean);
    uses.push({ name: node.text, feature, file });
  }
  for (const file of files) visit(program.getSourceFile(file), file);
  expectSupported(uses);
});

test('the styles use nothing that the oldest browsers lack', () => {
  const { types, properties, selectors } = css;
  const kinds = [
    [/^\s*([a-z-]+): /gm, (name) => properties[name]],
    [/^\s*([a-z-]+): ([a-z-]+);/gm, (name, value) => properties[name]?.[value]],
    [/:([a-z-]+)/g, (name) => selectors[name]],
    [/@([a-z-]+)/g, (name) => css['at-rules'][name]],
    [/ ([a-z-]+)\(/g, (name) => types[name] ?? types.color[name]],
  ];
  expectSupported(
    siteFiles('.css').flatMap((file) =>
      kinds.flatMap(([pattern, find]) =>
        [...read(file).matchAll(pattern)].map(([, ...parts]) => ({
          name: parts.join(': '),
          feature: find(...parts),
          file,
        })),
      ),
    ),
  );
});

// Before Chrome 122 and Safari 17.4, a backdrop inherits nothing.
test('a backdrop needs no variable from the page', () => {
  const needy = siteFiles('.css').filter((file) => /::backdrop[^}]*var\([\w-]+\)/.test(read(file)));
  expect(needy).toEqual([]);
});

test('the manual names the same browsers', () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  expect(read('docs/makers/publishing.md').replaceAll('\n', ' ')).toContain(
    `Chrome and Edge ${chrome}, Firefox ${firefox} and Safari ${safari}`,
  );
});

test('the package admits the Node versions that Vite does', () => {
  expect(JSON.parse(read('package.json')).engines).toEqual(require('vite/package.json').engines);
});
