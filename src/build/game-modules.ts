import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { localDay } from '../core/calendar.ts';
import type { Schedule } from '../core/schedule.ts';
import { packWords } from '../core/word-pack.ts';
import type { GameWords } from '../maker/game-folder.ts';
import type { Brand } from './brand/load.ts';
import { longDates } from './long-dates.ts';
import { packageRoot } from './package-root.ts';
import { themeCss } from './theme/css.ts';
import { helpExamples } from './words/examples.ts';
import { otherDictionaries } from './words/other-lengths.ts';
import { comingLengths, isRange, rangeDictionaries } from './words/range.ts';

/** As many as fit on a line of a small phone. */
const HINT_LETTERS_A_LINE = 42;
const MOST_HINT_LINES = 3;

function siteBrand(brand: Brand): typeof import('virtual:brand').brand {
  const { id, name, tagline, url, language, squares, samples } = brand;
  const { startDate, wordLength, maxWordLength, tries, features, familySafe } = brand;
  const rules = { startDate, wordLength, maxWordLength, tries, features, familySafe };
  return { id, name, tagline, url, language, squares, samples, ...rules };
}

const exportsOf = (values: Record<string, unknown>): string =>
  Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');

/** Emits a value as a JSON file, and gives its address from the site's folder. */
const emitJson = (context: Rolldown.PluginContext, name: string, value: unknown): string =>
  context.getFileName(
    context.emitFile({ type: 'asset', name: `${name}.json`, source: JSON.stringify(value) }),
  );

/** Emits each value, and exports its address as `<name>Url`. */
function fileExports(context: Rolldown.PluginContext, files: Record<string, unknown>): string {
  const addresses = Object.entries(files).map(([name, value]) => [
    `${name}Url`,
    emitJson(context, name, value),
  ]);
  return exportsOf(Object.fromEntries(addresses));
}

/** The lines that the longest hint needs, with its label; none for a game without hints. */
function hintLines(hints: Schedule['hints'] = {}): number {
  const lines = Object.values(hints).map((hint) => (hint.length + 8) / HINT_LETTERS_A_LINE);
  return Math.min(MOST_HINT_LINES, Math.ceil(Math.max(0, ...lines)));
}

/** Only a family-safe game carries the filter beside its board. */
function familySafeSource({ familySafe, language }: Brand): string {
  if (!familySafe) return 'export const isBarred = () => false;';
  const filter = JSON.stringify(normalizePath(join(packageRoot, 'src/core/offensive.ts')));
  return `import { isOffensiveWord } from ${filter};
    export const isBarred = (word) => isOffensiveWord(word, ${JSON.stringify(language.code)});`;
}

/** Serves the game folder to the site's code, as declared in src/virtual.d.ts. */
export function gameModulesPlugin(
  brand: Brand,
  { schedule, guesses, definitions }: GameWords,
  isOnline: boolean,
): Plugin {
  const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  const modules: Record<string, (context: Rolldown.PluginContext) => string | Promise<string>> = {
    'virtual:brand': () =>
      exportsOf({
        brand: siteBrand(brand),
        games: brand.games,
        hasShelf: brand.games.length > 0,
        version,
        longDates: longDates(brand.language.code),
      }),
    // Without the coach there is no opener to search for.
    ...(!brand.features.coach && {
      'virtual:openings': () => exportsOf({ openings: {}, avoided: [] }),
    }),
    'virtual:theme.css': () => themeCss(brand),
    'virtual:schedule': () => exportsOf({ schedule }),
    'virtual:guesses': () => exportsOf({ guesses }),
    'virtual:word-files': (context) =>
      fileExports(context, { schedule, dictionary: packWords(isRange(brand) ? [] : guesses) }),
    async 'virtual:other-lengths'(context) {
      const own = isRange(brand) ? rangeDictionaries(guesses, brand) : {};
      const all = { ...(await otherDictionaries(brand)), ...own };
      // The name decides the caching: the game's own come with the later features.
      const urls = Object.entries(all).map(([length, packed]) => [
        length,
        emitJson(context, `${length in own ? 'guesses' : 'letters'}-${length}`, packed),
      ]);
      return exportsOf({ dictionaryUrls: Object.fromEntries(urls) });
    },
    'virtual:day-lengths': () =>
      exportsOf(comingLengths(schedule, brand.language, localDay(new Date()))),
    'virtual:family-safe': () => familySafeSource(brand),
    'virtual:examples': async () => exportsOf(await helpExamples(brand, { schedule, guesses })),
    'virtual:definitions': (context) => fileExports(context, { definitions }),
  };
  return {
    name: 'tessera:game-modules',
    config: () => ({
      define: Object.fromEntries([
        ...Object.entries(brand.features).map(([name, isOn]) => [`FEATURES.${name}`, String(isOn)]),
        ['SITE.isOnline', String(isOnline)],
        ['WORDS.varyInLength', String(isRange(brand))],
        ['WORDS.hintLines', String(hintLines(schedule?.hints))],
      ]),
    }),
    resolveId: { filter: { id: /^virtual:/ }, handler: (id) => (id in modules ? `\0${id}` : null) },
    load: {
      filter: { id: /virtual:/ },
      handler(id) {
        return modules[id.slice(1)]?.(this) ?? null;
      },
    },
  };
}
