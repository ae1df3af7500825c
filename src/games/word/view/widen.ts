import { brand } from 'virtual:brand';
import { withVars } from '../../../ui/dom.ts';
import { rowsOf } from './board.ts';

/** Today's markup is made for a range's shortest word. This fits it to the day's, before any key. */
export function widenToday(play: HTMLElement, length: number): void {
  for (const row of rowsOf(play))
    while (row.childElementCount < length) row.append(row.firstChild!.cloneNode(true));
  withVars(play.querySelector<HTMLElement>('.board')!, { length });
  const aim = play.querySelector('.first-visit p');
  aim?.replaceChildren(
    aim.textContent.replace(`${brand.wordLength}–${brand.maxWordLength}`, `${length}`),
  );
}
