import type { Candidates, Group } from './candidates.ts';
import type { Lexicon } from './lexicon.ts';
import { MAX_LENGTH } from './pattern.ts';

const GRADES = 2048;

/** How much each piece would tell about the group if it were played alone, as a whole number. */
function pieceGrades({ lexicon, pieces, shares }: Candidates, group: Group): Int32Array {
  // Words with the same piece mark that letter alike, so the first stands for them all.
  const tally = new Int32Array(lexicon.pieces.length);
  const samples: { id: number; row: number }[][] = lexicon.piecesByLetter.map(() => []);
  for (const index of group) {
    for (const { id, letter } of pieces[index]!) {
      if (tally[id]!++ === 0) samples[letter]!.push({ id, row: index * tally.length });
    }
  }
  const grades = new Int32Array(tally.length);
  const sizes = new Int32Array(3 ** lexicon.length);
  // A tile has three marks, so a word tells at most `length` times ln 3.
  const scale = (GRADES - 1) / (lexicon.length * Math.log(3));
  for (let piece = 1; piece < grades.length; piece++) {
    const own = samples[lexicon.pieces[piece]!.letter]!;
    let without = group.length;
    for (const { id, row } of own) {
      sizes[shares[row + piece]!]! += tally[id]!;
      without -= tally[id]!;
    }
    let entropy = surprise(without / group.length);
    for (const { row } of own) {
      entropy += surprise(sizes[shares[row + piece]!]! / group.length);
      sizes[shares[row + piece]!] = 0;
    }
    grades[piece] = Math.floor(entropy * scale);
  }
  return grades;
}

const surprise = (chance: number): number => (chance > 0 ? -chance * Math.log(chance) : 0);

/** Fills in each guess's total grade, and how many guesses have each total. */
function addUp(
  { pieceIds, length }: Lexicon,
  grades: Int32Array,
  guesses: readonly number[],
  totals: Uint16Array,
  histogram: Int32Array,
): void {
  for (let index = 0; index < guesses.length; index++) {
    const at = guesses[index]! * MAX_LENGTH;
    let total = grades[pieceIds[at]!]! + grades[pieceIds[at + 1]!]! + grades[pieceIds[at + 2]!]!;
    total += grades[pieceIds[at + 3]!]! + grades[pieceIds[at + 4]!]!;
    for (let more = 5; more < length; more++) total += grades[pieceIds[at + more]!]!;
    totals[index] = total;
    histogram[total]!++;
  }
}

/** The guesses whose total is above `pass`, and the first `ties` that equal it. */
function passing(
  guesses: readonly number[],
  totals: Uint16Array,
  pass: number,
  ties: number,
): number[] {
  const chosen: number[] = [];
  for (let index = 0; index < guesses.length; index++) {
    const total = totals[index]!;
    if (total > pass || (total === pass && ties-- > 0)) chosen.push(guesses[index]!);
  }
  return chosen;
}

/** The `count` guesses whose letters, taken one by one, tell most about the group. */
export function letterShortlist(
  candidates: Candidates,
  group: Group,
  guesses: readonly number[],
  count: number,
): number[] {
  const totals = new Uint16Array(guesses.length);
  const histogram = new Int32Array(GRADES);
  addUp(candidates.lexicon, pieceGrades(candidates, group), guesses, totals, histogram);
  let pass = GRADES - 1;
  let room = count;
  while (pass > 0 && histogram[pass]! < room) room -= histogram[pass--]!;
  return passing(guesses, totals, pass, room);
}
