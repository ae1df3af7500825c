import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { packageRoot } from '../build/package-root.ts';
import type { FileTexts } from '../build/words/list-texts.ts';
import { installer } from './installer.ts';
import { ownPackage, readManifest } from './manifest.ts';
import { quoted } from './wording.ts';

const WORKFLOW = '.github/workflows/pages.yml';
const IGNORED = ['node_modules', 'dist'];

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Whether `npx` in the folder finds this copy. */
export const isInstalledFor = (folder: string): boolean =>
  installer !== undefined && !relative(installer, folder).startsWith('..');

/** Where `npm install` finds this package again: wherever this copy came from. */
function packageSource(folder: string): string {
  const asFile = (path: string): string => `file:${relative(folder, path).replaceAll('\\', '/')}`;
  const manifest = installer && readManifest(installer);
  if (!installer || !manifest) return asFile(packageRoot);
  const source = { ...manifest.dependencies, ...manifest.devDependencies }[ownPackage.name];
  if (!source) return asFile(packageRoot);
  return source.startsWith('file:') ? asFile(resolve(installer, source.slice(5))) : source;
}

/** What to do before publishing from GitHub, if the package lies outside the game's repository. */
export function sourceAdvice(folder: string): string[] {
  const { dependencies, devDependencies } = readManifest(folder)!;
  const source = { ...dependencies, ...devDependencies }[ownPackage.name] ?? '';
  if (
    !source.startsWith('file:') ||
    !relative(folder, resolve(folder, source.slice(5))).startsWith('..')
  )
    return [];
  return [
    'Before GitHub builds it for you, put a copy of the package in the folder:',
    `  npm pack ${quoted(source.slice(5))}`,
    `  npm install --save-dev ./${ownPackage.name}-${ownPackage.version}.tgz`,
  ];
}

function manifestText(folder: string, name: string): string {
  const present = readManifest(folder);
  const scripts = { start: 'tessera-game serve', build: 'tessera-game build', ...present?.scripts };
  const devDependencies = present?.dependencies?.[ownPackage.name]
    ? present.devDependencies
    : { [ownPackage.name]: packageSource(folder), ...present?.devDependencies };
  return asJson({ name, private: true, ...present, scripts, devDependencies });
}

function ignoreText(folder: string): string {
  const path = join(folder, '.gitignore');
  const lines = existsSync(path) ? readFileSync(path, 'utf8').trimEnd().split(/\r?\n/) : [];
  return `${[...lines, ...IGNORED.filter((name) => !lines.includes(name))].join('\n')}\n`;
}

/** What makes a game folder an npm project that publishes itself. What it has already is kept. */
export function projectTexts(folder: string, name: string): FileTexts {
  const texts: FileTexts = new Map([
    ['package.json', manifestText(folder, name)],
    ['.gitignore', ignoreText(folder)],
  ]);
  if (!existsSync(join(folder, WORKFLOW))) {
    texts.set(WORKFLOW, readFileSync(join(packageRoot, WORKFLOW), 'utf8'));
  }
  return texts;
}
