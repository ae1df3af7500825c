import { listsOf, refuseFaults } from '../../build/words/lists.ts';
import type { Context } from '../context.ts';
import { everyAnswer, openGame } from '../game.ts';

export async function listWords(context: Context): Promise<void> {
  const { files, brand } = await openGame(context);
  refuseFaults(files);
  const words = [...everyAnswer(listsOf(files))];
  const { compare } = new Intl.Collator(brand.language.code);
  if (words.length > 0) context.print(words.sort(compare).join('\n'));
}
