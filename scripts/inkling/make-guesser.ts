// Makes the device's guesser from the model hub. Run make-lexicon.ts and make-puzzles.ts after it.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packModel } from '../../src/games/inkling/rules/guesser/model.ts';
import { assemble } from './assemble.ts';
import { DATA, readClues } from './files.ts';
import { lessonsOf, train } from './train.ts';

const DIMENSIONS = 160;
/** A download that is cut off loses no more than this. */
const PART_BYTES = 256 * 1024;

const model = await assemble(DIMENSIONS);
const bytes = packModel({ ...model, network: train(lessonsOf(model, readClues('tuning'))) });

for (const name of readdirSync(DATA)) if (name.endsWith('.bin')) rmSync(join(DATA, name));
const sizes: number[] = [];
for (let from = 0; from < bytes.length; from += PART_BYTES) {
  const part = bytes.subarray(from, from + PART_BYTES);
  writeFileSync(join(DATA, `guesser-${String(sizes.length).padStart(2, '0')}.bin`), part);
  sizes.push(part.length);
}
writeFileSync(join(DATA, 'guesser.json'), `${JSON.stringify(sizes)}\n`);
console.log(`${model.vocabulary.length} words, a pool of ${model.pool.length}, ${bytes.length} bytes.`);
