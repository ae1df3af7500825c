import { localDay, type Day } from '../../core/calendar.ts';
import type { BrandBase, GameWords } from '../../maker/game-folder.ts';
import { siteSchedule, themedRuns, type Plan } from '../../maker/schedule/plan.ts';
import { createSpeller, type Speller } from '../../maker/spelling.ts';
import { listsOf, readListFiles, refuseFaults, type ListFiles, type Lists } from './lists.ts';
import { packDefinitions, packDictionary } from './packs.ts';
import { readFrozenPlan, settle, type Circumstances } from './settle.ts';

/** A game's `words/` folder as it stands on disk. */
export interface WordFolder extends Circumstances {
  files: ListFiles;
}

export async function readWordFolder(
  dir: string,
  brand: Pick<BrandBase, 'startDate' | 'wordLength' | 'language'>,
  today: Day,
): Promise<WordFolder> {
  const speller = createSpeller(brand);
  const files = await readListFiles(dir, speller);
  return { files, frozen: await readFrozenPlan(dir), startDate: brand.startDate, today, speller };
}

export async function gameWords(lists: Lists, plan: Plan, speller: Speller): Promise<GameWords> {
  const scheduled = new Set([...plan.words, ...plan.cycle, ...Object.values(plan.fixed)]);
  const accepted = [...scheduled, ...lists.guesses, ...(await packDictionary(speller))];
  const known = new Map([...(await packDefinitions(speller)), ...lists.definitions]);
  const definitions = [...known].filter(([word]) => scheduled.has(word)).sort();
  const runs = themedRuns([...lists.dates].map(([day, { title }]) => [day, title]));
  return {
    schedule: siteSchedule(plan, runs),
    guesses: [...new Set(accepted.map(speller.played))].sort(),
    definitions: Object.fromEntries(definitions),
  };
}

/** The words of the game in `dir`, as the site needs them. Changes no file. */
export async function loadWords(dir: string, brand: BrandBase): Promise<GameWords> {
  const folder = await readWordFolder(dir, brand, localDay(new Date()));
  refuseFaults(folder.files);
  const lists = listsOf(folder.files);
  return gameWords(lists, settle(lists, folder).plan, folder.speller);
}
