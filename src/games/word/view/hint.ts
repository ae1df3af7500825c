import { h } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/friend.json';
import { lists } from '../lists.ts';
import type { WordPuzzle } from '../rules/game.ts';
import { hintSlot } from './hint-slot.ts';

/** Shows the hint that the game's own list has for a word, once both are known. */
export function showListedHint(play: HTMLElement, puzzle: WordPuzzle | undefined): void {
  const slot = hintSlot(play);
  const hint = puzzle && lists.schedule?.hints?.[puzzle.shown ?? puzzle.answer];
  if (!hint || slot.hasChildNodes()) return;
  slot.style.visibility = '';
  slot.append(h('p', {}, fill(copy.hint, { hint })));
  if (slot.scrollHeight > slot.clientHeight) slot.tabIndex = 0;
}
