import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nearestName } from '../../maker/brand/nearest.ts';
import { InputError } from '../../maker/game-folder.ts';
import { packageRoot } from '../package-root.ts';

type Wording = string | Record<string, string>;

export type GivenCopy = Record<string, Wording>;

const BRAND_VALUES = ['{@name}', '{@set}', '{@near}', '{@out}', '{@length}', '{@tries}'];
/** Strings that have moved, by the keys that brands may still use for them. */
const MOVED: Record<string, string> = {
  'result.newWord': 'result-panel.newPuzzle',
  'result.shareLate': 'word-card.lateMark',
  'shelf.wordBlurb': 'word-card.blurb',
};
const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;

/** Every string of the interface in English, by `<file>.<key>`. */
export function englishCopy(): GivenCopy {
  const source = join(packageRoot, 'src');
  const entries = readdirSync(source, { recursive: true, encoding: 'utf8' }).flatMap((path) => {
    const file = /(?:^|[\\/])copy[\\/]([^.\\/]+)\.json$/.exec(path)?.[1];
    if (!file) return [];
    const strings: GivenCopy = JSON.parse(readFileSync(join(source, path), 'utf8'));
    return Object.entries(strings).map(([key, wording]) => [`${file}.${key}`, wording]);
  });
  return Object.fromEntries(entries);
}

const formsOf = (wording: Wording): string[] =>
  typeof wording === 'string' ? [wording] : Object.values(wording);

const valuesIn = (wording: Wording): string[] =>
  formsOf(wording)
    .join()
    .match(/\{@?\w+\}/g) ?? [];

function faultIn(key: string, wording: Wording, english: GivenCopy): string | undefined {
  const whole = Object.hasOwn(english, key) ? english[key] : undefined;
  const plural = english[key.replace(PLURAL_FORM, '')];
  const original = whole ?? (PLURAL_FORM.test(key) && typeof plural === 'object' && plural);
  if (!original) {
    const keys = Object.keys(english);
    const bare = keys.find((known) => known.endsWith(`.${key}`));
    return `"copy.${key}" is not a known string. The nearest is "${bare ?? nearestName(key, keys)}".`;
  }
  if (typeof wording === 'object' && typeof whole !== 'object') {
    return `copy.${key} is not a plural, so it must be text in quotes.`;
  }
  const offered = [...new Set([...valuesIn(original), ...BRAND_VALUES])];
  const unknown = valuesIn(wording).find((value) => !offered.includes(value));
  return unknown && `copy.${key} uses ${unknown}, but can use only ${offered.join(' ')}.`;
}

/** Checks the replacements, and gives each form of a plural its own `<file>.<key>.<form>`. */
export function resolveCopy(given: GivenCopy = {}): Record<string, string> {
  const entries = Object.entries(given).map(
    ([key, wording]) => [MOVED[key] ?? key, wording] as const,
  );
  if (entries.length === 0) return {};
  const english = englishCopy();
  const faults = entries.flatMap(([key, wording]) => faultIn(key, wording, english) ?? []);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return Object.fromEntries(
    entries.flatMap(([key, wording]) =>
      typeof wording === 'string'
        ? [[key, wording]]
        : Object.entries(wording).map(([form, text]) => [`${key}.${form}`, text]),
    ),
  );
}
