import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nearestName } from '../../maker/brand/nearest.ts';
import { InputError } from '../../maker/game-folder.ts';
import { packageRoot } from '../package-root.ts';

export type Wording = string | Record<string, string>;

/** Strings by `<file>.<key>`. */
export type Strings = Record<string, Wording>;

const BRAND_VALUES = ['{@name}', '{@set}', '{@near}', '{@out}', '{@length}', '{@tries}'];
/** Strings that have moved, by the keys that brands may still use for them. */
const MOVED: Record<string, string> = {
  'result.newWord': 'result-panel.newPuzzle',
  'result.shareLate': 'word-card.lateMark',
  'shelf.wordBlurb': 'word-card.blurb',
};
const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;

export const presentKey = (key: string): string => (Object.hasOwn(MOVED, key) ? MOVED[key]! : key);

/** Each `copy/<name>.json`, with its path under `src`. */
export function copyFiles(): { path: string; strings: Strings }[] {
  const source = join(packageRoot, 'src');
  const paths = readdirSync(source, { recursive: true, encoding: 'utf8' });
  return paths.sort().flatMap((native) => {
    const path = native.replaceAll('\\', '/');
    const file = /\/copy\/([\w-]+)\.json$/.exec(path)?.[1];
    if (!file) return [];
    const strings: Strings = JSON.parse(readFileSync(join(source, path), 'utf8'));
    const entries = Object.entries(strings).map(([key, wording]) => [`${file}.${key}`, wording]);
    return { path, strings: Object.fromEntries(entries) };
  });
}

let found: Strings | undefined;

/** Every string of the interface in English. Finding them takes a walk through all of `src`. */
export const englishCopy = (): Strings =>
  (found ??= Object.assign({}, ...copyFiles().map(({ strings }) => strings)));

export const formsOf = (wording: Wording): string[] =>
  typeof wording === 'string' ? [wording] : Object.values(wording);

export const valuesIn = (wording: Wording): string[] =>
  formsOf(wording)
    .join()
    .match(/\{@?\w+\}/g) ?? [];

/** Why a text cannot stand for the string of that key. `prefix` is what its file puts before keys. */
export function faultIn(
  key: string,
  wording: Wording,
  english: Strings,
  prefix = '',
): string | undefined {
  const whole = Object.hasOwn(english, key) ? english[key] : undefined;
  const plural = english[key.replace(PLURAL_FORM, '')];
  const original = whole ?? (PLURAL_FORM.test(key) && typeof plural === 'object' && plural);
  if (!original) {
    const keys = Object.keys(english);
    const bare = keys.find((known) => known.endsWith(`.${key}`));
    return `"${prefix}${key}" is not a known string. The nearest is "${bare ?? nearestName(key, keys)}".`;
  }
  if (typeof wording === 'object' && typeof whole !== 'object') {
    return `${prefix}${key} is not a plural, so it must be text in quotes.`;
  }
  const offered = [...new Set([...valuesIn(original), ...BRAND_VALUES])];
  const unknown = valuesIn(wording).find((value) => !offered.includes(value));
  return unknown && `${prefix}${key} uses ${unknown}, but can use only ${offered.join(' ')}.`;
}

/**
 * Checks a brand's replacements and lays them over a translation. Each form of a plural gets its
 * own `<file>.<key>.<form>`.
 */
export function resolveCopy(
  given: Strings = {},
  translation: Strings = {},
  english = englishCopy(),
): Record<string, string> {
  const entries = Object.entries(given).map(
    ([key, wording]) => [presentKey(key), wording] as const,
  );
  const faults = entries.flatMap(([key, wording]) => faultIn(key, wording, english, 'copy.') ?? []);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  const texts = new Map<string, string>();
  for (const [key, wording] of [...Object.entries(translation), ...entries]) {
    const forms = typeof wording === 'string' ? { '': wording } : wording;
    for (const [form, text] of Object.entries(forms)) {
      const name = form ? `${key}.${form}` : key;
      // They are applied in order, so a later text goes to the end.
      texts.delete(name);
      texts.set(name, text);
    }
  }
  return Object.fromEntries(texts);
}
