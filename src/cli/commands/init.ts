import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { resolveBrand } from '../../build/brand/load.ts';
import { DATES_HEADER, GUESSES_COMMENT } from '../../build/words/list-texts.ts';
import { LIST_FILES } from '../../build/words/lists.ts';
import { packDictionary } from '../../build/words/packs.ts';
import { starterAnswers } from '../../build/words/starter-answers.ts';
import { ALPHABETS } from '../../maker/brand/alphabets.ts';
import { baseLanguage } from '../../maker/brand/languages.ts';
import { InputError } from '../../maker/game-folder.ts';
import { createSpeller } from '../../maker/spelling.ts';
import type { Context } from '../context.ts';
import { STARTER_COMMENT } from '../game.ts';
import { ownPackage } from '../manifest.ts';
import { asJson, isInstalledFor, projectTexts, sourceAdvice } from '../project-files.ts';
import { count, NO_DICTIONARY, quoted } from '../wording.ts';
import { writeFiles } from '../write-files.ts';

export interface InitOptions {
  name?: string;
  language: string;
  length: number;
  alphabet?: string;
}

const DATES_COMMENT = '# Days with a word of their own, such as: 2030-04-01,jokes,April Fools';

function nameFromFolder(folder: string): string {
  const name = basename(folder).replace(/[-_]+/g, ' ').slice(0, 40).trim();
  return name.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()) || 'My Game';
}

export async function initGame(context: Context, dir: string, options: InitOptions): Promise<void> {
  const folder = resolve(context.dir, dir);
  const taken = ['brand.json', 'words'].find((file) => existsSync(join(folder, file)));
  if (taken) throw new InputError(`${join(dir, taken)} already exists. Choose a new folder.`);

  const name = options.name?.trim() ?? nameFromFolder(folder);
  const { language: code, alphabet } = options;
  if (!alphabet && !Object.hasOwn(ALPHABETS, baseLanguage(code))) {
    throw new InputError(
      `There is no built-in alphabet for "${code}". Give its letters with --alphabet, ` +
        `or choose one of ${Object.keys(ALPHABETS).join(', ')}.`,
    );
  }
  const slug = resolveBrand({ name }).id.slice(0, 40);
  const settings = {
    $schema: `./node_modules/${ownPackage.name}/src/build/brand/brand.schema.json`,
    name,
    // The random part keeps two games of one name apart on one origin.
    id: `${slug}-${randomBytes(3).toString('hex')}`,
    startDate: context.today,
    language: alphabet ? { code, alphabet } : code,
    wordLength: options.length,
    samples: false,
  };
  const speller = createSpeller(resolveBrand(settings));
  const answers = await starterAnswers(speller);
  const hasDictionary = (await packDictionary(speller)).length > 0;
  writeFiles(
    folder,
    new Map([
      ['brand.json', asJson(settings)],
      [LIST_FILES.answers, `${[STARTER_COMMENT, ...answers].join('\n')}\n`],
      [LIST_FILES.guesses, `${GUESSES_COMMENT}\n`],
      [LIST_FILES.dates, `${DATES_COMMENT}\n${DATES_HEADER}\n`],
      ...projectTexts(folder, slug),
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
      ...sourceAdvice(folder),
    ].join('\n'),
  );
}
