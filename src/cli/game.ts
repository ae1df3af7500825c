import { join } from 'node:path';
import { loadBrand, type Brand } from '../build/brand/load.ts';
import { changedListTexts, type FileTexts } from '../build/words/list-texts.ts';
import type { Lists } from '../build/words/lists.ts';
import { readWordFolder, type WordFolder } from '../build/words/load.ts';
import type { Plan } from '../maker/schedule/plan.ts';
import { formatSchedule, SCHEDULE_FILE } from '../maker/schedule/schedule-file.ts';
import type { Context } from './context.ts';
import { restoreMissing } from './write-files.ts';

export interface Game extends WordFolder {
  brand: Brand;
}

/** The first line of an answer list that `init` wrote and nobody has replaced. */
export const STARTER_COMMENT =
  '# Starter answers. To play only your own: tessera-game words import FILE --replace';

export const hasStarterAnswers = ({ files }: Game): boolean =>
  files.answers.text.startsWith(STARTER_COMMENT);

export async function openGame({ dir, today }: Context): Promise<Game> {
  const brand = await loadBrand(dir);
  // Without its schedule a built game would pass for a draft, and be shuffled anew.
  restoreMissing(join(dir, 'words'));
  return { brand, ...(await readWordFolder(dir, brand, today)) };
}

/** The files that record an edit. A draft has no schedule file, and an edit gives it none. */
export function editedTexts({ files, frozen }: Game, lists: Lists, plan: Plan): FileTexts {
  const texts = changedListTexts(files, lists);
  if (frozen && plan !== frozen) texts.set(SCHEDULE_FILE, formatSchedule(plan));
  return texts;
}

/** The answers of the cycle, and those of fixed dates and themed runs. */
export function everyAnswer({ answers, dates }: Lists): Set<string> {
  const words = new Set(answers);
  for (const { word } of dates.values()) words.add(word);
  return words;
}

export const PUBLISH_HINT = 'Players get this when you build and publish; commit words/ too.';
