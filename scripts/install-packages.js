// Runs before `npm start`, `npm test` and `npm run bench`, so it can use no package itself.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(path: string) => Record<string, any>} */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const { dependencies, devDependencies } = readJson('package.json');
const { packages: locked } = readJson('package-lock.json');

const isInstalled = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
  const { version } = readJson(`node_modules/${name}/package.json`);
  return version && (!locked || version === locked[`node_modules/${name}`]?.version);
});

if (!isInstalled) {
  const command = locked && !existsSync('node_modules') ? 'ci' : 'install';
  execSync(`npm ${command} --include=dev --no-audit --no-fund`, { stdio: 'inherit' });
}
