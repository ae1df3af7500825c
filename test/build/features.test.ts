import { join } from 'node:path';
import { build, runnerImport } from 'vite';
import { expect, test } from 'vitest';
import { resolveBrand } from '../../src/build/brand/load.ts';
import { gameModulesPlugin } from '../../src/build/game-modules.ts';
import { folderWith } from './brand/folder.ts';

test('a feature that is off is false in the first page, and its code is not built', async () => {
  const root = await folderWith({
    'main.js': `export const on = [FEATURES.circle, FEATURES.coach];
      globalThis.screens = [
        FEATURES.circle && (() => import('./circle.js')),
        FEATURES.coach && (() => import('./coach.js')),
      ];`,
    'circle.js': 'console.log(1);',
    'coach.js': 'console.log(2);',
  });
  const brand = resolveBrand({ name: 'A', features: { circle: false } });
  const config = { root, logLevel: 'silent', plugins: [gameModulesPlugin(brand, {})] };
  const input = join(root, 'main.js');
  expect((await runnerImport(input, config)).module.on).toEqual([false, true]);
  const options = { write: false, rolldownOptions: { input } };
  const { output } = await build({ ...config, configFile: false, build: options });
  expect(output.map(({ name }) => name).sort()).toEqual(['coach', 'main']);
});

test("unit tests have the repository's features", () => {
  expect(FEATURES.circle).toBe(true);
});
