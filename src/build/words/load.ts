import { localDay, type Day } from '../../core/calendar.ts';
import type { BrandBase, GameWords } from '../../maker/game-folder.ts';
import { siteSchedule, themedRuns, type Plan } from '../../maker/schedule/plan.ts';
import { createSpeller, type Speller } from '../../maker/spelling.ts';
import { listsOf, readListFiles, refuseFaults, type ListFiles, type Lists } from './lists.ts';
import { slurTest } from './offensive.ts';
import { packDefinitions, packDictionary } from './packs.ts';
import { readFrozenPlan, settle, type Circumstances } from './settle.ts';

/** A game's `words/` folder as it stands on disk. */
export interface WordFolder extends Circumstances {
  files: ListFiles;
}

export async function readWordFolder(
  dir: string,
  brand: Pick<BrandBase, 'startDate' | 'wordLength' | 'maxWordLength' | 'language'>,
  today: Day,
): Promise<WordFolder> {
  const speller = createSpeller(brand);
  const files = await readListFiles(dir, speller);
  return { files, frozen: await readFrozenPlan(dir), startDate: brand.startDate, today, speller };
}

/** A sentence often holds its word, alone or with an ending, and would give the day away. */
function withoutWord(hint: string, word: string, { played }: Speller): string {
  const letters = played(word);
  return hint.replace(/[\p{L}\p{M}]+/gu, (each) =>
    played(each).includes(letters) ? '_'.repeat([...letters].length) : each,
  );
}

export async function gameWords(lists: Lists, plan: Plan, brand: BrandBase): Promise<GameWords> {
  const speller = createSpeller(brand);
  const scheduled = new Set([...plan.words, ...plan.cycle, ...Object.values(plan.fixed)]);
  const isSlur = slurTest(brand.language, brand.offensive);
  const others = [...lists.guesses, ...(await packDictionary(speller))];
  // An answer is always accepted, or its day could not be won.
  const accepted = [...scheduled, ...others.filter((word) => !(brand.familySafe && isSlur(word)))];
  const known = new Map([...(await packDefinitions(speller)), ...lists.definitions]);
  const definitions = [...known].filter(([word]) => scheduled.has(word)).sort();
  const hints = [...lists.hints]
    .filter(([word]) => scheduled.has(word))
    .map(([word, hint]) => [word, withoutWord(hint, word, speller)]);
  const runs = themedRuns([...lists.dates].map(([day, { title }]) => [day, title]));
  return {
    schedule: {
      ...siteSchedule(plan, runs),
      ...(hints.length > 0 && { hints: Object.fromEntries(hints.sort()) }),
    },
    guesses: [...new Set(accepted.map(speller.played))].sort(),
    definitions: Object.fromEntries(definitions),
  };
}

/** The words of the game in `dir`, as the site needs them. Changes no file. */
export async function loadWords(dir: string, brand: BrandBase): Promise<GameWords> {
  const folder = await readWordFolder(dir, brand, localDay(new Date()));
  refuseFaults(folder.files);
  const lists = listsOf(folder.files);
  return gameWords(lists, settle(lists, folder).plan, brand);
}
