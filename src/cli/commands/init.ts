import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { loadBrand, type Brand } from '../../build/brand/load.ts';
import { InputError } from '../../build/game-folder.ts';
import { DATES_HEADER, GUESSES_COMMENT } from '../../build/words/list-texts.ts';
import { LIST_FILES } from '../../build/words/lists.ts';
import { packDictionary } from '../../build/words/packs.ts';
import { createSpeller } from '../../build/words/spelling.ts';
import type { Context } from '../context.ts';
import { STARTER_COMMENT } from '../game.ts';
import { ownPackage } from '../manifest.ts';
import { asJson, isInstalledFor, projectTexts } from '../project-files.ts';
import { starterAnswers } from '../starter-answers.ts';
import { count, NO_DICTIONARY, quoted } from '../wording.ts';
import { discard, writeFiles } from '../write-files.ts';

export interface InitOptions {
  name?: string;
  language: string;
  length: number;
  alphabet?: string;
}

const DATES_COMMENT = '# Days with a word of their own, such as: 2030-04-01,jokes,April Fools';

function slugOf(name: string): string {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 24).replace(/-$/, '') ?? 'game';
}

function nameFromFolder(folder: string): string {
  const name = basename(folder).replace(/[-_]+/g, ' ').trim();
  return name.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()) || 'My Game';
}

/** Checks the settings as a build would, before anything is written. */
async function tryBrand(text: string): Promise<Brand> {
  const scratch = mkdtempSync(join(tmpdir(), 'tessera-'));
  try {
    writeFiles(scratch, new Map([['brand.json', text]]));
    return await loadBrand(scratch);
  } finally {
    discard(scratch);
  }
}

export async function initGame(context: Context, dir: string, options: InitOptions): Promise<void> {
  const folder = resolve(context.dir, dir);
  const taken = ['brand.json', 'words'].find((file) => existsSync(join(folder, file)));
  if (taken) throw new InputError(`${join(dir, taken)} already exists. Choose a new folder.`);

  const name = options.name?.trim() ?? nameFromFolder(folder);
  const { language: code, alphabet } = options;
  const brandText = asJson({
    $schema: `./node_modules/${ownPackage.name}/src/build/brand/brand.schema.json`,
    name,
    // The random part keeps two games of one name apart on one origin.
    id: `${slugOf(name)}-${randomBytes(3).toString('hex')}`,
    startDate: context.today,
    language: alphabet ? { code, alphabet } : code,
    wordLength: options.length,
    samples: false,
  });
  const speller = createSpeller(await tryBrand(brandText));
  const answers = await starterAnswers(speller);
  const hasDictionary = (await packDictionary(speller)).length > 0;
  writeFiles(
    folder,
    new Map([
      ['brand.json', brandText],
      [LIST_FILES.answers, `${[STARTER_COMMENT, ...answers].join('\n')}\n`],
      [LIST_FILES.guesses, `${GUESSES_COMMENT}\n`],
      [LIST_FILES.dates, `${DATES_COMMENT}\n${DATES_HEADER}\n`],
      ...projectTexts(folder, slugOf(name)),
    ]),
  );

  const starters = count(answers.length, hasDictionary ? 'starter answer' : 'placeholder answer');
  context.print(
    [
      `Made ${name} in ${dir}, with ${starters} of ${options.length} letters. Next:`,
      ...(folder === context.dir ? [] : [`  cd ${quoted(dir)}`]),
      ...(isInstalledFor(folder) ? [] : ['  npm install']),
      '  npx tessera-game words import FILE --replace   play your own words instead',
      '  npx tessera-game serve                         preview it while you edit brand.json',
      '  npx tessera-game build                         write dist/ and fix the schedule',
      ...(hasDictionary ? [] : [NO_DICTIONARY]),
    ].join('\n'),
  );
}
