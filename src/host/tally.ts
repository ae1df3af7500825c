import { h, withVars, type Child } from '../ui/dom.ts';
import { formatNumber } from '../ui/format.ts';
import './tally.css';

export interface TallyRow {
  label: Child;
  count: number;
  /** The row as a screen reader says it. */
  sentence: string;
  /** Marks the row that today's round is in. */
  todayTag?: string | false;
}

/** Counts as bars of small stones. */
export function tally(rows: TallyRow[]): HTMLElement {
  const most = Math.max(1, ...rows.map(({ count }) => count));
  const row = ({ label, count, sentence, todayTag }: TallyRow): HTMLElement =>
    h(
      'li',
      { 'aria-current': !!todayTag && 'true', class: count === 0 && 'none' },
      h('span', { class: 'sr-only' }, sentence),
      h('b', { 'aria-hidden': 'true' }, label),
      h(
        'div',
        { 'aria-hidden': 'true' },
        withVars(h('i'), { share: count / most }),
        h('span', {}, formatNumber(count), todayTag && h('span', { class: 'tag' }, todayTag)),
      ),
    );
  return h('ol', { class: 'distribution' }, rows.map(row));
}
