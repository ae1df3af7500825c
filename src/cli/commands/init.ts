import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { resolveBrand } from '../../build/brand/load.ts';
import { untranslated } from '../../build/brand/untranslated.ts';
import { DATES_HEADER, GUESSES_COMMENT } from '../../build/words/list-texts.ts';
import { LIST_FILES } from '../../build/words/lists.ts';
import { packDictionary } from '../../build/words/packs.ts';
import { starterAnswers } from '../../build/words/starter-answers.ts';
import { ALPHABETS } from '../../maker/brand/alphabets.ts';
import { baseLanguage } from '../../maker/brand/languages.ts';
import { InputError } from '../../maker/game-folder.ts';
import { createSpeller, lengthsOf } from '../../maker/spelling.ts';
import type { Context } from '../context.ts';
import { STARTER_COMMENT } from '../game.ts';
import { ownPackage } from '../manifest.ts';
import { asJson, isInstalledFor, projectTexts, sourceAdvice } from '../project-files.ts';
import { readmeText } from '../readme.ts';
import { count, describeUntranslated, NO_DICTIONARY, quoted } from '../wording.ts';
import { writeFiles } from '../write-files.ts';

export interface InitOptions {
  name?: string;
  language: string;
  length: number | [shortest: number, longest: number];
  logo?: string;
  alphabet?: string;
}

const DATES_COMMENT = '# Days with a word of their own, such as: 2030-04-01,jokes,April Fools';

function nameFromFolder(folder: string): string {
  const name = basename(folder).replace(/[-_]+/g, ' ').slice(0, 40).trim();
  return name.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()) || 'My Game';
}

/** The logo's name and bytes in the new folder, once it is known to be usable. */
async function logoCopy(from: string, file: string, folder: string): Promise<[string, Buffer]> {
  await (await import('../../build/brand/logo.ts')).readLogo(from, file, '--logo');
  const name = extname(file).toLowerCase() === '.svg' ? 'logo.svg' : 'logo.png';
  const [bytes, target] = [readFileSync(resolve(from, file)), join(folder, name)];
  if (existsSync(target) && !bytes.equals(readFileSync(target))) {
    throw new InputError(`${target} already exists. Give that as --logo, or move it away.`);
  }
  return [name, bytes];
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
  const logo = options.logo ? await logoCopy(context.dir, options.logo, folder) : undefined;
  const settings = {
    $schema: `./node_modules/${ownPackage.name}/src/build/brand/brand.schema.json`,
    name,
    // The random part keeps two games of one name apart on one origin.
    id: `${slug}-${randomBytes(3).toString('hex')}`,
    startDate: context.today,
    language: alphabet ? { code, alphabet } : code,
    wordLength: options.length,
    ...(logo && { logo: logo[0] }),
    samples: false,
  };
  const brand = resolveBrand(settings, folder);
  const speller = createSpeller(brand);
  const answers = await starterAnswers(speller);
  const hasDictionary = (await packDictionary(speller)).length > 0;
  writeFiles(
    folder,
    new Map<string, string | Uint8Array>([
      ['brand.json', asJson(settings)],
      [LIST_FILES.answers, `${[STARTER_COMMENT, ...answers].join('\n')}\n`],
      [LIST_FILES.guesses, `${GUESSES_COMMENT}\n`],
      [LIST_FILES.dates, `${DATES_COMMENT}\n${DATES_HEADER}\n`],
      ...projectTexts(folder, slug),
      ...(logo ? [logo] : []),
      ...(existsSync(join(folder, 'README.md')) ? [] : [['README.md', readmeText(name)] as const]),
    ]),
  );

  const starters = count(answers.length, hasDictionary ? 'starter answer' : 'placeholder answer');
  context.print(
    [
      `Made ${name} in ${dir}, with ${starters} of ${lengthsOf(brand)} letters. Next:`,
      ...(folder === context.dir ? [] : [`  cd ${quoted(dir)}`]),
      ...(isInstalledFor(folder) ? [] : ['  npm install']),
      '  npx tessera-game words import FILE --replace   play your own words instead',
      '  npx tessera-game serve                         preview it while you edit brand.json',
      '  npx tessera-game build                         write dist/ and fix the schedule',
      ...(hasDictionary ? [] : [NO_DICTIONARY]),
      ...describeUntranslated(untranslated(brand)),
      ...sourceAdvice(folder),
    ].join('\n'),
  );
}
