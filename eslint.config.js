import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const storage = ['localStorage', 'sessionStorage', 'indexedDB'].map((name) => ({
  name,
  message: 'Only src/store touches storage.',
}));

const folders = (parent) =>
  readdirSync(`src/${parent}`, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? `${parent}/${entry.name}` : [],
  );

const HOSTED = ['core', 'store', 'ui', 'online', 'host'];

/** Each part of src, with the other parts that it may import. See docs/contributors/architecture.md. */
const LAYERS = {
  core: [],
  store: ['core'],
  ui: ['core', 'store'],
  online: ['core', 'store', 'ui'],
  host: ['core', 'store', 'ui', 'online'],
  ...Object.fromEntries(folders('games').map((game) => [game, [...HOSTED, 'games/hunt']])),
  'games/word': [...HOSTED, 'maker', 'build'],
  ...Object.fromEntries(folders('features').map((feature) => [feature, [...HOSTED, 'catalog.ts']])),
  maker: ['core'],
  build: ['core', 'maker'],
  cli: ['core', 'maker', 'build', 'server', 'app/site.ts', 'app/server-build.ts'],
  server: [
    ...['core', 'maker', 'games', 'features', 'catalog.ts', 'app/wiring/account-kinds.ts'],
    ...['store/entry.ts', 'store/exchange.ts', 'ui/text.ts', 'ui/format.ts'],
  ],
};

const zones = [
  ...Object.entries(LAYERS).map(([part, allowed]) => ({
    target: `./src/${part}`,
    from: './src',
    except: [...new Set([part, ...allowed])].map((other) => `./${other}`),
  })),
  {
    target: './src/**/rules/**',
    from: ['./src/store', './src/ui', './src/online', './src/host', './src/app'],
    message: 'Rules are pure.',
  },
  {
    target: './src/games/word/!(build)/**',
    from: './src/build',
    message: 'Only the word game’s build step runs in Node.',
  },
];

export default defineConfig(
  { ignores: ['dist', 'lib', '.cache', '.data', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      // Indexed access is checked, so `!` marks an index known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      'no-alert': 'error',
      'no-restricted-globals': ['error', ...storage],
      'no-restricted-imports': ['error', { name: 'idb-keyval', message: storage[0].message }],
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Users' text stays text: build nodes with h().",
        })),
      ],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      // Lazy chunks get a copy of the inlined entry's exports, not live bindings.
      'import-x/no-mutable-exports': 'error',
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: ['src/store/**'],
    rules: { 'no-restricted-globals': 'off', 'no-restricted-imports': 'off' },
  },
);
