// Usage: npx tsx scripts/margin/generate.ts [DAYS]
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localDay } from '../../src/core/calendar.ts';
import { numberOn } from '../../src/core/catalog-entry.ts';
import entry from '../../src/games/margin/entry.ts';
import type { Bank } from '../../src/games/margin/rules/question.ts';
import { readJson } from './candidate.ts';
import { allCandidates } from './candidates.ts';
import { exclusions } from './exclusions.ts';
import { schedule } from './schedule.ts';
import { FEWEST_DAYS, validate } from './validate.ts';

const FILE = join(import.meta.dirname, '../../src/games/margin/data/questions.json');

const days = Number(process.argv[2] ?? FEWEST_DAYS);
if (!Number.isInteger(days))
  throw new Error(`DAYS must be a whole number, not ${process.argv[2]}.`);

const candidates = allCandidates();
const excluded = exclusions();
const idle = excluded.filter((words) => !candidates.some(({ text }) => text.includes(words)));
if (idle.length > 0) throw new Error(`These exclusions match no question: ${idle.join('; ')}`);
const kept = candidates.filter(({ text }) => !excluded.some((words) => text.includes(words)));

const previous = existsSync(FILE)
  ? readJson<Bank>(FILE)
  : { templates: [], daily: [], practice: [] };
// Tomorrow has already begun somewhere.
const released = numberOn(entry, localDay(new Date())) + 1;
if (released > previous.daily.length && previous.daily.length > 0) {
  throw new Error('The list has started again, so a longer one would change released days.');
}
const bank = schedule(kept, previous, released, days);
const faults = validate(bank);
if (faults.length > 0) throw new Error(faults.join('\n'));

const sections = Object.entries(bank).map(
  ([name, rows]: [string, unknown[]]) =>
    `"${name}": [\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]`,
);
writeFileSync(FILE, `{\n${sections.join(',\n')}\n}\n`);
console.log(
  `${bank.daily.length} daily, ${bank.practice.length} for practice, ${candidates.length - kept.length} excluded.`,
);
