// Runs the clue check over the dictionary and every puzzle, and over fair clues, and prints its rate.
// With --list it prints each refusal of a word that is not a plain inflection, to be read.
import { bank } from '../../src/games/inkling/bank.ts';
import { checkClue } from '../../src/games/inkling/check.ts';
import lexicon from '../../src/games/inkling/data/lexicon.json';
import { puzzleOf } from '../../src/games/inkling/rules/bank.ts';
import { wordsOf } from '../../src/games/inkling/rules/clue.ts';
import { disguisesOf } from '../../src/games/inkling/rules/disguises.ts';
import { openLexicon } from '../../src/games/inkling/rules/lexicon.ts';
import { uninflected } from '../../src/games/inkling/rules/stems.ts';
import { DIALECTS, scowl } from '../words/sources.ts';
import { readClues } from './files.ts';

const isListing = process.argv.includes('--list');
const puzzles = [...bank.daily, ...bank.practice].map((row) => puzzleOf(row)!);
const percent = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / whole).toPrecision(2)}%)`;

/** Nobody would dispute these refusals, so all the others count as possibly false. */
function isPlainly(word: string, banned: string): boolean {
  const forms = [banned, ...uninflected(banned)];
  return [word, ...uninflected(word)].some((form) => forms.includes(form));
}

const known = openLexicon(lexicon);
const dictionary = [...new Set(scowl(50, DIALECTS))];
const byRoot = new Map<string, string[]>();
for (const word of dictionary)
  for (const root of known.has(word) ? known.roots(word) : [''])
    byRoot.set(root, [...(byRoot.get(root) ?? []), word]);

let [containing, refusedContaining, refused] = [0, 0, 0];
for (const { word, blocked } of puzzles) {
  for (const banned of [word, ...blocked]) {
    const { saidBy } = disguisesOf(banned, known);
    // A real word is refused only for a root that it shares, which spares trying all of them.
    const suspects = ['', ...known.roots(banned)].flatMap((root) => byRoot.get(root) ?? []);
    const found = [...new Set(suspects)].filter((each) => saidBy(each) && !isPlainly(each, banned));
    refused += found.length;
    refusedContaining += found.filter((each) => each.includes(banned)).length;
    containing += dictionary.filter(
      (each) => each.includes(banned) && !isPlainly(each, banned),
    ).length;
    if (isListing && found.length > 0) console.log(`${banned}: ${found.join(' ')}`);
  }
}
console.log(
  `Dictionary words refused as kin, over all puzzles: ${percent(refused, dictionary.length * puzzles.length)}`,
);
console.log(`Of those that contain a blocked word: ${percent(refusedContaining, containing)}`);

const fair = readClues('blind').flatMap(({ word, clue }) => {
  const puzzle = puzzles.find((each) => each.word === word) ?? { word, blocked: [] };
  const uses = (banned: string): boolean => wordsOf(clue).some((each) => isPlainly(each, banned));
  return clue.length > 60 || [word, ...puzzle.blocked].some(uses)
    ? []
    : { clue, why: checkClue(clue, puzzle) };
});
const disputed = fair.filter(({ why }) => why);
console.log(
  `Clues with no plain form of a blocked word that are refused: ${percent(disputed.length, fair.length)}`,
);
for (const { clue, why } of disputed) console.log(`  ${clue}: ${JSON.stringify(why)}`);
