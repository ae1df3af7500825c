// Measures how much of another game's lists our guess list accepts. It copies nothing.
// Usage: npx tsx scripts/words/coverage.ts FILE...   (each file: one word a line)
import { readFileSync } from 'node:fs';
import { readWords } from './lists.ts';

const files = process.argv.slice(2);
if (!files.length) {
  console.error('Name one or more word lists to measure against.');
  process.exit(1);
}

const accepted = new Set(readWords('guesses.txt'));
for (const file of files) {
  const words =
    readFileSync(file, 'utf8')
      .toLowerCase()
      .match(/^[a-z]+/gm) ?? [];
  const count = words.filter((word) => accepted.has(word)).length;
  const share = words.length ? ((100 * count) / words.length).toFixed(1) : '0';
  console.log(`${file}: ${count} of ${words.length} accepted (${share}%)`);
}
