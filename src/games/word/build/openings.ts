import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { packageRoot } from '../../../build/package-root.ts';
import { offensiveTest } from '../../../build/words/offensive.ts';
import type { BrandBase, GameWords } from '../../../maker/game-folder.ts';
import { createSpeller } from '../../../maker/spelling.ts';
import { createCoach, type CoachOptions, type PlayOptions } from '../coach/rules/coach.ts';
import { coachLists } from '../coach/rules/site-lists.ts';
import type { Advice } from '../coach/rules/situation.ts';

const ID = 'virtual:openings';
const RESOLVED_ID = `\0${ID}`;
const SEARCH_SOURCE = join(packageRoot, 'src/games/word/coach/rules');

/** The search slows with the square of the answers, so a longer list's opener comes from a sample. */
const MOST_SEARCHED = 3000;

function findOpenings(lists: CoachOptions): CoachOptions['openings'] {
  const step = Math.ceil(lists.answers.length / MOST_SEARCHED);
  const coach = createCoach({
    ...lists,
    answers: lists.answers.filter((_, at) => at % step === 0),
  });
  const openingFor = (rule: PlayOptions): Advice => {
    const found = coach.pick([], rule)!;
    // Priced on the whole list, as a player's first guess will be.
    return step === 1 ? found : createCoach({ ...lists, opener: found.guess }).pick([], rule)!;
  };
  return {
    normal: openingFor({}),
    hard: openingFor({ hard: true }),
    strict: openingFor({ strict: true }),
  };
}

/** Changes with the lists and with the search itself. */
function fingerprint(lists: CoachOptions): string {
  const hash = createHash('sha256').update(JSON.stringify(lists));
  for (const file of readdirSync(SEARCH_SOURCE).sort()) {
    hash.update(readFileSync(join(SEARCH_SOURCE, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

function cached(file: string, find: () => unknown): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    // Not there yet, or cut short.
  }
  const value = find();
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(value));
  } catch {
    // A read-only install searches on every build.
  }
  return value;
}

/** Serves the coach's openers for this game's words, and the words it avoids, as `virtual:openings`. */
export function openerPlugin(words: GameWords, brand: BrandBase): Plugin {
  let cacheFolder = '';
  return {
    name: 'coach-openings',
    configResolved(config) {
      cacheFolder = config.cacheDir;
    },
    resolveId: (id) => (id === ID ? RESOLVED_ID : null),
    async load(id) {
      if (id !== RESOLVED_ID) return null;
      const avoided = words.guesses.filter(
        await offensiveTest(createSpeller(brand), brand.offensive),
      );
      const lists = {
        ...coachLists(words.schedule, words.guesses, avoided, brand.language),
        tries: brand.tries,
      };
      const file = join(cacheFolder, `openings-${fingerprint(lists)}.json`);
      return [
        `export const openings = ${JSON.stringify(cached(file, () => findOpenings(lists)))};`,
        `export const avoided = ${JSON.stringify(avoided)};`,
      ].join('\n');
    },
  };
}
