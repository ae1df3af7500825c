import { button } from '../../../ui/button.ts';
import uiCopy from '../../../ui/copy/ui.json';
import { deadEnd } from '../../../ui/dead-end.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import copy from '../copy/play.json';
import { loadSchedule } from '../list-files.ts';
import { lists, wordData } from '../lists.ts';
import type { WordData, WordPuzzle } from '../rules/game.ts';

/**
 * With a range of lengths, only the schedule can say how wide a new board is. Gives nothing if the
 * screen was left meanwhile, or if the schedule did not come, which the screen then says.
 */
export async function awaitLength(
  { root, signal, reopen }: ScreenContext,
  puzzle: (data: WordData) => WordPuzzle,
): Promise<number | undefined> {
  lists.schedule ??= await loadSchedule().catch(() => undefined);
  if (signal.aborted) return undefined;
  if (lists.schedule) return puzzle(wordData()).answer.length;
  root.replaceChildren(deadEnd(copy.unchecked, button(uiCopy.reload, reopen)));
  return undefined;
}
