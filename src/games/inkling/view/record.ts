import { winRate } from '../../../core/record.ts';
import type { Round } from '../../../core/round.ts';
import { figures } from '../../../ui/controls.ts';
import { formatNumber } from '../../../ui/format.ts';
import copy from '../copy/inkling-stats.json';
import { clueRecord } from '../rules/record.ts';

export function clueFigures(rounds: Round[]): HTMLElement {
  const { played, lengths } = clueRecord(rounds);
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  return figures([
    { label: copy.solveRate, value: played ? `${winRate(lengths.length, played)}%` : '–' },
    { label: copy.shortest, value: lengths[0] ?? '–' },
    { label: copy.meanLength, value: mean ? formatNumber(mean, { maximumFractionDigits: 1 }) : '–' },
  ]);
}
