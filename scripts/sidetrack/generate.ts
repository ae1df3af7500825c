// Usage: npx tsx scripts/sidetrack/generate.ts links.tsv.gz [days]
// Keeps the pairs that there are, deals more up to so many days, and checks all against the graph.
import { writeFileSync } from 'node:fs';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import pairs from '../../src/games/sidetrack/data/pairs.json' with { type: 'json' };
import { readGraph } from './graph.ts';
import { APART, FEWEST_DAYS, REST_DAYS, subjectOf, validate } from './validate.ts';

const PRACTICE = 120;
/** A target must be at most this far from a page that every player will think of. */
const HUBS = { titles: ['United States', 'Europe', 'Earth', 'Animal', 'Science'], clicks: 2 };

const [file, days = String(FEWEST_DAYS)] = process.argv.slice(2);
if (!file) throw new Error('Name the link graph: Wikispeedia’s links.tsv.gz.');
const clicks = readGraph(file);
const { daily, practice } = pairs as Record<'daily' | 'practice', string[][]>;
const known = [...subjectOf.keys()].filter((title) => clicks(title, 'Europe'));
const targets = known.filter((title) =>
  HUBS.titles.some((hub) => (clicks(hub, title) ?? Infinity) <= HUBS.clicks),
);

function deal(list: string[][], count: number, name: string): void {
  while (list.length < count) {
    const random = seededRandom(`${name} ${list.length}`);
    const resting = new Set(list.slice(-REST_DAYS).flat());
    const fresh = (titles: string[]): string[] =>
      shuffled(titles, random).filter((title) => !resting.has(title));
    const [to] = fresh(targets) as [string];
    const from = fresh(known).find((title) => {
      const isUsed = [...daily, ...practice].some(
        (pair) => pair.includes(title) && pair.includes(to),
      );
      const apart = isUsed || subjectOf.get(title) === subjectOf.get(to) ? 0 : clicks(title, to)!;
      return APART.least <= apart && apart <= APART.most;
    });
    list.push([from!, to]);
  }
}

deal(daily, Number(days), 'daily');
deal(practice, PRACTICE, 'practice');
const rows = (list: string[][]): string => list.map((pair) => JSON.stringify(pair)).join(',\n');
writeFileSync(
  new URL('../../src/games/sidetrack/data/pairs.json', import.meta.url),
  `{"daily": [\n${rows(daily)}\n],\n"practice": [\n${rows(practice)}\n]}\n`,
);
const faults = validate({ daily, practice }, clicks);
const apart = daily.map(([from, to]) => clicks(from!, to!));
for (let n = APART.least; n <= APART.most; n++)
  console.log(`${n} clicks: ${apart.filter((each) => each === n).length} days`);
console.log(faults.join('\n') || `No fault in ${daily.length + practice.length} pairs.`);
process.exitCode = Number(faults.length > 0);
