// Writes the data of Spellbound and Scramble, and the dictionary that they share:
//   npx tsx scripts/shelf/word-games.ts [--redeal-from YYYY-MM-DD]
// Every scheduled day keeps its puzzle, except those from the given day on.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packageRoot } from '../../src/build/package-root.ts';
import { addDays, isDay, localDay } from '../../src/core/calendar.ts';
import { numberOn, type CatalogEntry } from '../../src/core/catalog-entry.ts';
import { packWords, unpackWords } from '../../src/core/word-pack.ts';
import scramble from '../../src/games/scramble/entry.ts';
import { LETTER_COUNT, SHORTEST, wordsWithin } from '../../src/games/scramble/rules/game.ts';
import * as scrambleDays from '../../src/games/scramble/rules/schedule.ts';
import spellbound from '../../src/games/spellbound/entry.ts';
import { fitsABoard, indexWords } from '../../src/games/spellbound/rules/boards.ts';
import * as spellboundDays from '../../src/games/spellbound/rules/schedule.ts';
import { dealScramble } from './deal-scramble.ts';
import { dealSpellbound } from './deal-spellbound.ts';
import { acceptedWords, everydayTiers, nineLetterAnswers, unkindness } from './word-lists.ts';

const redealFrom = parseArgs({ options: { 'redeal-from': { type: 'string' } } }).values[
  'redeal-from'
];
// Somewhere it is already tomorrow.
const earliest = addDays(localDay(new Date()), 2);
if (redealFrom !== undefined && !(isDay(redealFrom) && redealFrom >= earliest)) {
  console.error(`--redeal-from needs a date, YYYY-MM-DD, no earlier than ${earliest}.`);
  process.exit(1);
}

const dataFile = (game: string, name: string): string =>
  join(packageRoot, 'src/games', game, 'data', name);
const read = ({ id }: CatalogEntry, name: string): string[] =>
  JSON.parse(readFileSync(dataFile(id, `${name}.json`), 'utf8')) as string[];

function write({ id }: CatalogEntry, name: string, lines: string[]): void {
  writeFileSync(dataFile(id, `${name}.json`), `${JSON.stringify(lines, null, 2)}\n`);
}

function releasedDays(entry: CatalogEntry): string[] {
  const count = redealFrom ? Math.max(0, numberOn(entry, redealFrom) - 1) : Infinity;
  return read(entry, 'schedule').slice(0, count);
}

const fitsNineTiles = ({ length }: string): boolean => length >= SHORTEST && length <= LETTER_COUNT;
const tiers = everydayTiers();

const boardTiers = tiers.map((tier) => tier.filter(fitsABoard));
const oldIndex = indexWords(read(spellbound, 'words').flatMap(unpackWords));
const index = indexWords(boardTiers.flat());
const boards = dealSpellbound(
  releasedDays(spellbound).map((day) => spellboundDays.readDay(day, oldIndex)),
  index,
);

/** Nobody kicks themselves for missing SCALIER. */
const isWorthShowing = (word: string, tier: number): boolean =>
  fitsNineTiles(word) && !(tier === tiers.length - 1 && /..ie(r|st)$/.test(word));
const tileTiers = tiers.map((words, tier) => words.filter((word) => isWorthShowing(word, tier)));
const shortWords = tileTiers.flat();
const scrambles = dealScramble(
  releasedDays(scramble).map(scrambleDays.readDay),
  nineLetterAnswers(),
  shortWords,
  unkindness(),
);
const dealtWords = new Set(scrambles.flatMap(({ letters }) => wordsWithin(letters, shortWords)));

const dictionary = acceptedWords().filter((word) => fitsNineTiles(word) || fitsABoard(word));

write(spellbound, 'words', boardTiers.map(packWords));
write(
  spellbound,
  'schedule',
  boards.map((board) => spellboundDays.writeDay(board, index)),
);
write(
  scramble,
  'words',
  tileTiers.map((tier) => packWords(tier.filter((word) => dealtWords.has(word)))),
);
write(scramble, 'schedule', scrambles.map(scrambleDays.writeDay));
writeFileSync(dataFile('shared', 'accepted.txt'), packWords(dictionary));
console.log(
  `Spellbound has ${boards.length} days, Scramble ${scrambles.length}, ` +
    `and the dictionary ${new Set(dictionary).size} words.`,
);
