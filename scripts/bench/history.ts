import type { Round } from '../../src/core/round.ts';
import { readBackup, writeBackup } from '../../src/features/history/backup-file.ts';
import { planTransfer, readTransfer } from '../../src/features/history/rules/transfer.ts';
import { historyOf, playedDays, tenYears } from '../../test/features/history/fixtures/histories.ts';
import { site } from '../../test/features/history/fixtures/site.ts';

const LAST_DAY = '2026-12-25';
const RUNS = 5;

const CASES: [name: string, rounds: Round[]][] = [
  ['60 daily games', playedDays(60, LAST_DAY)],
  ['365 daily games', playedDays(365, LAST_DAY)],
  ['3,650 daily games', playedDays(3650, LAST_DAY)],
  ['3,650 daily and 5,000 practice', tenYears(LAST_DAY)],
];

async function medianMs(action: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await action();
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1]!);
}

const rows: Record<string, unknown> = {};
for (const [name, rounds] of CASES) {
  const history = historyOf(rounds);
  const file = new Blob([writeBackup(history, site)]);
  const { link, codes } = planTransfer(history, site, 'https://example.github.io/tessera/');
  const address = link?.whole ? link.links[0] : undefined;
  rows[name] = {
    'file kB': Math.round(file.size / 1000),
    'read file ms': await medianMs(() => readBackup(file, site)),
    'link characters': address?.length,
    'read link ms':
      address && (await medianMs(() => readTransfer(address.split('/').at(-1)!, site))),
    'QR codes': codes?.links.length,
  };
}
console.table(rows);
