import { h, withVars } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import copy from './copy/stats.json';

/** Wins by number of guesses, as bars that a screen reader reads as sentences. */
export function distributionChart(wins: number[], todaysGuesses?: number): HTMLElement {
  const most = Math.max(1, ...wins);
  const row = (count: number, index: number): HTMLElement => {
    const isToday = index + 1 === todaysGuesses;
    const sentence = `${plural(copy.inGuesses, index + 1)}: ${plural(copy.games, count)}`;
    return h(
      'li',
      { 'aria-current': isToday && 'true', class: count === 0 && 'none' },
      h('span', { class: 'sr-only' }, isToday ? `${sentence}, ${copy.includingToday}` : sentence),
      h(
        'div',
        { 'aria-hidden': 'true' },
        h('b', {}, index + 1),
        withVars(h('i'), { share: count / most }),
        h('span', {}, count, isToday && h('span', { class: 'tag' }, copy.today)),
      ),
    );
  };
  return h('ol', { class: 'distribution' }, wins.map(row));
}
