import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import type { SiteBrand } from '../core/brand.ts';
import { packWords } from '../core/word-pack.ts';
import type { GameWords } from '../maker/game-folder.ts';
import type { Brand } from './brand/load.ts';
import { longDates } from './long-dates.ts';
import { packageRoot } from './package-root.ts';
import { themeCss } from './theme/css.ts';
import { otherDictionaries } from './words/other-lengths.ts';

function siteBrand(brand: Brand): SiteBrand {
  const { id, name, tagline, url, language, squares, samples, games } = brand;
  const { startDate, wordLength, maxWordLength, tries, features, familySafe } = brand;
  const { shareUrl, logo, sponsor, links } = brand;
  const rules = { startDate, wordLength, maxWordLength, tries, features, familySafe };
  const publisher = { shareUrl, logo, sponsor, links };
  return { id, name, tagline, url, language, squares, samples, games, ...rules, ...publisher };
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

/** Serves the game folder to the site's code, as declared in src/virtual.d.ts. */
export function gameModulesPlugin(
  brand: Brand,
  { schedule, guesses, definitions }: GameWords,
): Plugin {
  const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  const modules: Record<string, (context: Rolldown.PluginContext) => string | Promise<string>> = {
    'virtual:brand': () =>
      exportsOf({ brand: siteBrand(brand), version, longDates: longDates(brand.language.code) }),
    // Without the coach there is no opener to search for.
    ...(!brand.features.coach && {
      'virtual:openings': () => exportsOf({ openings: {}, avoided: [] }),
    }),
    'virtual:theme.css': () => themeCss(brand),
    'virtual:schedule': () => exportsOf({ schedule }),
    'virtual:word-files': (context) =>
      fileExports(context, { schedule, dictionary: packWords(guesses) }),
    async 'virtual:other-lengths'(context) {
      const urls = Object.entries(await otherDictionaries(brand)).map(([length, packed]) => [
        length,
        emitJson(context, `letters-${length}`, packed),
      ]);
      return exportsOf({ dictionaryUrls: Object.fromEntries(urls) });
    },
    'virtual:definitions': (context) => fileExports(context, { definitions }),
  };
  return {
    name: 'tessera:game-modules',
    config: () => ({
      define: Object.fromEntries(
        Object.entries(brand.features).map(([name, isOn]) => [`FEATURES.${name}`, String(isOn)]),
      ),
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
