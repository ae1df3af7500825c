import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const storage = ['localStorage', 'sessionStorage', 'indexedDB'].map((name) => ({
  name,
  message: 'Only src/store touches storage.',
}));

const layer = (target, allowed) => ({
  target: `./src/${target}`,
  from: './src',
  except: [target, ...allowed].map((folder) => `./${folder}`),
});

export default defineConfig(
  { ignores: ['dist', 'lib', '.cache', 'test-results'] },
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
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: [
            layer('core', []),
            layer('store', ['core']),
            layer('ui', ['core', 'store']),
            { target: './src/games', from: ['./src/app', './src/screens', './src/cli'] },
            { target: './src/**/rules/**', from: ['./src/ui', './src/store', './src/app'] },
          ],
        },
      ],
    },
  },
  {
    files: ['src/store/**'],
    rules: { 'no-restricted-globals': 'off', 'no-restricted-imports': 'off' },
  },
);
