import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../maker/game-folder.ts';
import { packageRoot } from '../package-root.ts';

export type FontRole = 'display' | 'text';

/** A Fontsource package, a font file, or one file for each weight. */
export type FontChoice = string | string[];

export interface FontSource {
  /** The files of each script, Latin first; within a script, one file a weight. */
  scripts: string[][];
  licence: string;
}

const FONT_FILE = /\.(woff2?|ttf|otf)$/i;
const FONTSOURCE = /^@fontsource(-variable)?\/[a-z0-9-]+$/;

function findPackage(name: string, dir: string): string | undefined {
  for (const from of [dir, packageRoot]) {
    const searched = createRequire(resolve(from, 'brand.json')).resolve.paths(name) ?? [];
    const found = searched.map((folder) => join(folder, name)).find(existsSync);
    if (found) return found;
  }
  return undefined;
}

function packageSource(folder: string): FontSource {
  const { id, subsets } = JSON.parse(readFileSync(join(folder, 'metadata.json'), 'utf8')) as {
    id: string;
    subsets: string[];
  };
  const files = readdirSync(join(folder, 'files'));
  const scripts = ['latin', ...subsets.filter((subset) => subset !== 'latin')].map((subset) => {
    const upright = (kind: string): string[] =>
      files.filter((file) => new RegExp(`^${id}-${subset}-${kind}-normal\\.woff2$`).test(file));
    const weights = upright('(wght|\\d+)');
    // A variable font without a weight axis names its files after another.
    const chosen = weights.length > 0 ? weights : upright('(?!ext-)\\w+').slice(0, 1);
    return chosen.map((file) => join(folder, 'files', file));
  });
  const licence = join(folder, 'LICENSE');
  return {
    scripts: scripts.filter((script) => script.length > 0),
    licence: existsSync(licence) ? readFileSync(licence, 'utf8') : '',
  };
}

function localSource(role: FontRole, files: string[], dir: string): FontSource {
  const paths = files.map((file) => {
    const path = resolve(dir, file.replaceAll('\\', '/'));
    if (existsSync(path)) return path;
    throw new InputError(
      `brand.json: fonts.${role} names ${file}, which is not in ${dirname(path)}.`,
    );
  });
  return { scripts: [paths], licence: '' };
}

/** Finds the files of a font. A family's name, such as "Open Sans", means its Fontsource package. */
export function findFont(role: FontRole, choice: FontChoice, dir: string): FontSource {
  if (Array.isArray(choice) || FONT_FILE.test(choice)) {
    return localSource(role, [choice].flat(), dir);
  }
  const id = (FONTSOURCE.test(choice) ? choice.split('/')[1]! : choice.trim())
    .toLowerCase()
    .replaceAll(' ', '-');
  if (!/^[a-z0-9-]+$/.test(id)) {
    throw new InputError(
      `brand.json: fonts.${role} is "${choice}". Give a Fontsource package, such as ` +
        '"@fontsource/lora", or a .woff2, .woff, .ttf or .otf file.',
    );
  }
  const names = [`@fontsource/${id}`, `@fontsource-variable/${id}`];
  if (FONTSOURCE.test(choice)) names.unshift(choice);
  const folder = names.map((name) => findPackage(name, dir)).find(Boolean);
  if (folder) return packageSource(folder);
  throw new InputError(
    `brand.json: fonts.${role} needs ${names[0]}, which is not installed. ` +
      `Run "npm install ${names[0]}" in the game folder.`,
  );
}
