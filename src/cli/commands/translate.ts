import { englishCopy } from '../../build/brand/copy.ts';
import {
  builtInLanguage,
  languageFile,
  languageFileText,
  readLanguageFile,
  translationOf,
} from '../../build/brand/language-file.ts';
import { loadBrand } from '../../build/brand/load.ts';
import { neededCopy } from '../../build/brand/untranslated.ts';
import { readCode } from '../../maker/brand/languages.ts';
import type { Context } from '../context.ts';
import { count } from '../wording.ts';
import { writeFiles } from '../write-files.ts';

export async function writeLanguage(
  context: Context,
  given: string | undefined,
  { server = false }: { server?: boolean },
): Promise<void> {
  const brand = await loadBrand(context.dir);
  const code = given === undefined ? brand.language.code : readCode(given);
  const [english, needed] = [englishCopy(), neededCopy(brand, server)];
  const strings = translationOf(code, english, context.dir);
  const own = readLanguageFile(context.dir, code);
  // A string of a feature that is now off keeps its translation.
  const listed = Object.entries(english).filter(([key]) => key in needed || key in own.strings);
  const note = own.note ?? builtInLanguage(code).note;
  const text = languageFileText(code, Object.fromEntries(listed), { note, strings });
  writeFiles(context.dir, new Map([[languageFile(code), text]]));

  const blanks = listed.filter(([key]) => !(key in strings)).length;
  context.print(
    `Wrote ${languageFile(code)}: ${count(listed.length, 'string')}, ` +
      (blanks > 0 ? `with ${blanks} to fill in under their English.` : 'all translated.'),
  );
}
