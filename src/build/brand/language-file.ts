import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { baseLanguage } from '../../maker/brand/languages.ts';
import { InputError } from '../../maker/game-folder.ts';
import { packageRoot } from '../package-root.ts';
import { faultIn, formsOf, presentKey, valuesIn, type Strings, type Wording } from './copy.ts';
import { readJsonFile } from './json-file.ts';

/** Where a game folder, and the package's `src`, keep a language. */
export const languageFile = (code: string): string => `languages/${code}.json`;

/** Keys that are for whoever reads the file: `$note`, and the English above each string. */
const REMARK = /^(\$|\/\/)/;
const NOTE =
  'Write each text under its English, and keep every {value}. What is left empty stays English.';
const MOST_FAULTS = 20;

const fileSchema = v.record(v.string(), v.union([v.string(), v.record(v.string(), v.string())]));

export interface LanguageFile {
  note?: Wording;
  /** Without those that are still empty. */
  strings: Strings;
}

export function readLanguageFile(root: string, code: string): LanguageFile {
  const [name, path] = [languageFile(code), join(root, languageFile(code))];
  if (!existsSync(path)) return { strings: {} };
  const file = v.safeParse(fileSchema, readJsonFile(path, code));
  if (!file.success) {
    const key = file.issues[0].path?.[0].key;
    throw new InputError(
      key === undefined
        ? `${name} must be an object such as { "today.play": "..." }.`
        : `${name}: ${String(key)} must be text in quotes, or a plural's forms in { }.`,
    );
  }
  const filled = Object.entries(file.output)
    .filter(([key, wording]) => !REMARK.test(key) && formsOf(wording).join('').trim() !== '')
    .map(([key, wording]) => [presentKey(key), wording]);
  return { note: file.output.$note, strings: Object.fromEntries(filled) };
}

/** The forms that counts in a game can take. Some languages have one more, for millions. */
function neededForms(code: string): string[] {
  const rules = new Intl.PluralRules(code);
  return [...new Set([...Array.from({ length: 120 }, (_, n) => rules.select(n)), 'other'])];
}

/** What makes a translation unfit, a sentence for each string. */
export function faultsInTranslation(strings: Strings, english: Strings, code: string): string[] {
  const needed = neededForms(code);
  const known: string[] = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
  function faultInForms(key: string, forms: Record<string, string>): string | undefined {
    const stray = Object.keys(forms).find((form) => !known.includes(form));
    const absent = needed.find((form) => !forms[form]?.trim());
    const fault = stray ? `has the form "${stray}"` : absent && `lacks the form "${absent}"`;
    return fault && `${key} ${fault}. Plurals in "${code}" take ${needed.join(', ')}.`;
  }
  function faultInValues(key: string, wording: Wording): string | undefined {
    const general = (each: Wording): string => (typeof each === 'string' ? each : each.other!);
    const original = general(english[key]!);
    const lost = valuesIn(original).find(
      (value) => !value.includes('@') && !general(wording).includes(value),
    );
    return lost && `${key} leaves out ${lost}. The English is "${original}".`;
  }
  return Object.entries(strings).flatMap(
    ([key, wording]) =>
      faultIn(key, wording, english) ??
      (Object.hasOwn(english, key)
        ? undefined
        : `${key}: give a plural's forms together in { }.`) ??
      (typeof wording === 'object' ? faultInForms(key, wording) : undefined) ??
      faultInValues(key, wording) ??
      [],
  );
}

function ownStrings(dir: string, code: string, english: Strings): Strings {
  const { strings } = readLanguageFile(dir, code);
  const faults = faultsInTranslation(strings, english, code);
  if (faults.length === 0) return strings;
  const more = faults.length > MOST_FAULTS ? [`and ${faults.length - MOST_FAULTS} more.`] : [];
  const lines = [...faults.slice(0, MOST_FAULTS), ...more];
  throw new InputError(lines.map((line) => `${languageFile(code)}: ${line}`).join('\n'));
}

export const builtInLanguage = (code: string): LanguageFile =>
  readLanguageFile(join(packageRoot, 'src'), baseLanguage(code));

/** The package's strings in a language, then the game folder's: `de.json`, then `de-CH.json`. */
export function translationOf(code: string, english: Strings, dir?: string): Strings {
  const codes = [...new Set([baseLanguage(code), code])];
  const own = dir === undefined ? [] : codes.map((each) => ownStrings(dir, each, english));
  return Object.assign(builtInLanguage(code).strings, ...own);
}

/** A file to fill in: each of `english` above its translation, or above a blank. */
export function languageFileText(
  code: string,
  english: Strings,
  { note = NOTE, strings }: LanguageFile,
): string {
  const blankForms = Object.fromEntries(neededForms(code).map((form) => [form, '']));
  const line = (key: string, wording: Wording): string =>
    `  ${JSON.stringify(key)}: ${JSON.stringify(wording, null, 1).replace(/\n ?/g, ' ')}`;
  const pairs = Object.entries(english).map(([key, original]) => {
    const wording = strings[key] ?? (typeof original === 'string' ? '' : blankForms);
    return `${line(`// ${key}`, original)},\n${line(key, wording)}`;
  });
  return `{\n${[line('$note', note), ...pairs].join(',\n\n')}\n}\n`;
}
