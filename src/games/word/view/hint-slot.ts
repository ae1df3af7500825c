import { h } from '../../../ui/dom.ts';

/**
 * The note for a word's hint. It holds its room from the first frame, so the board stays put when
 * the hint comes. It is styled here so that the page of a game without hints carries none of it.
 */
export function hintSlot(play: HTMLElement): HTMLElement {
  const made = play.querySelector<HTMLElement>('.word-hint');
  if (made) return made;
  const slot = h('div', { class: 'note word-hint', role: 'status' });
  slot.style.cssText = `flex:none;height:${WORDS.hintLines * 1.3 + 0.8}em;padding-right:8px;align-items:safe center;overflow:auto;visibility:hidden`;
  play.querySelector('.typing-spot')!.before(slot);
  return slot;
}
