// Times `words import` on 100,000 and 1,000,000 words: npx tsx scripts/bench/import.ts
// It runs the command as it is installed, so lib/ must be built (npm run prepare).
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../src/build/package-root.ts';
import { draftPlan } from '../../src/maker/schedule/plan.ts';
import { formatSchedule } from '../../src/maker/schedule/schedule-file.ts';
import { workbook } from '../../test/maker/workbook.ts';

const SIZES = [100_000, 1_000_000];
const START = '2026-01-01';

/** Six letters, and different for every index: the multiplier shares no factor with 26. */
function wordAt(index: number): string {
  const digits = ((index * 104_729_123) % 26 ** 6).toString(26).padStart(6, '0');
  return digits.replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!);
}

interface Case {
  file: string;
  text(words: string[]): string | Buffer;
  isBuilt?: boolean;
}

const CASES: Record<string, Case> = {
  text: { file: 'list.txt', text: (words) => words.join('\n') },
  'text, built game': { file: 'list.txt', text: (words) => words.join('\n'), isBuilt: true },
  'numbered CSV in capitals': {
    file: 'list.csv',
    text: (words) =>
      `No,Word\n${words.map((word, at) => `${at},${word.toUpperCase()}`).join('\n')}`,
  },
  JSON: { file: 'list.json', text: (words) => JSON.stringify(words) },
  workbook: { file: 'list.xlsx', text: (words) => workbook({ List: words.map((word) => [word]) }) },
};

function measure({ file, text, isBuilt }: Case, size: number): Record<string, number> {
  const dir = mkdtempSync(join(tmpdir(), 'tessera-bench-'));
  try {
    mkdirSync(join(dir, 'words'));
    writeFileSync(
      join(dir, 'brand.json'),
      JSON.stringify({ name: 'Bench', wordLength: 6, startDate: START }),
    );
    writeFileSync(join(dir, 'words/answers.txt'), 'garden\n');
    const plan = draftPlan({ startDate: START, answers: ['garden'], fixed: {} });
    if (isBuilt) writeFileSync(join(dir, 'words/schedule.txt'), formatSchedule(plan));
    writeFileSync(join(dir, file), text(Array.from({ length: size }, (_, index) => wordAt(index))));

    const command = [join(packageRoot, 'lib/cli.js'), 'words', 'import', file];
    const started = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, command, { cwd: dir, encoding: 'utf8' });
    const seconds = (performance.now() - started) / 1000;
    if (!stdout.includes(`Added ${size.toLocaleString('en')} answers`))
      throw new Error(stdout + stderr);
    return { words: size, seconds: Number(seconds.toFixed(2)) };
  } finally {
    rmSync(dir, { recursive: true });
  }
}

console.table(
  Object.entries(CASES).flatMap(([name, each]) =>
    SIZES.map((size) => ({ name, ...measure(each, size) })),
  ),
);
