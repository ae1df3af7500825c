import { hasResult, type CatalogEntry } from '../core/catalog-entry.ts';
import { recordOf, type GameRecord } from '../core/record.ts';
import type { Round } from '../core/round.ts';
import { today } from '../ui/clock.ts';
import { figures, soft } from '../ui/controls.ts';
import { h } from '../ui/dom.ts';
import { formatNumber, plural } from '../ui/format.ts';
import { monthCalendar } from '../ui/month-calendar.ts';
import { fill } from '../ui/text.ts';
import copy from './copy/shelf-game.json';
import './record-view.css';

export const dailyFigures = ({ played, average, current, best }: GameRecord): HTMLElement =>
  figures([
    { label: copy.played, value: formatNumber(played) },
    { label: copy.average, value: formatNumber(average, { style: 'percent' }) },
    { label: copy.streak, value: formatNumber(current) },
    { label: copy.bestStreak, value: formatNumber(best) },
  ]);

export function recordFigures(entry: CatalogEntry, rounds: readonly Round[]): HTMLElement {
  const record = recordOf(entry, rounds, new Date());
  const { played, others } = record;
  return h(
    'div',
    { class: 'stack record-figures' },
    (played > 0 || others === 0) && dailyFigures(record),
    others > 0 && soft(plural(copy.others, others)),
  );
}

export function recordCalendar(entry: CatalogEntry, rounds: readonly Round[]): HTMLElement {
  const byDay = new Map(rounds.filter(({ mode }) => mode === 'daily').map((r) => [r.key, r]));
  return monthCalendar({
    first: [entry.firstDay, today()].sort()[0]!,
    last: today(),
    describe(day) {
      const round = byDay.get(day);
      if (!round || !hasResult(entry, round)) return {};
      const label = fill(copy.scored, { score: round.score, outOf: round.outOf });
      return { state: round.status === 'won' ? 'set' : 'out', label };
    },
  });
}
