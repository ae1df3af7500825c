import type { Field, Group } from './field.ts';
import { MAX_LENGTH, shareOf } from './pattern.ts';

const GRADES = 2048;

/** How much each piece would tell about the group if it were played alone, as a whole number. */
function pieceGrades({ lexicon, pieces }: Field, group: Group): Int32Array {
  const tallies: (Map<number, number> | undefined)[] = [];
  for (const index of group) {
    for (const { letter, places } of pieces[index]!) {
      const tally = (tallies[letter] ??= new Map<number, number>());
      tally.set(places, (tally.get(places) ?? 0) + 1);
    }
  }
  const grades = new Int32Array(lexicon.pieces.length);
  // A tile has three marks, so a word tells at most `length` times ln 3.
  const scale = (GRADES - 1) / (lexicon.length * Math.log(3));
  const sizes = new Map<number, number>();
  tallies.forEach((tally, letter) => {
    for (const piece of lexicon.piecesByLetter[letter]!) {
      let without = group.length;
      sizes.clear();
      tally!.forEach((count, places) => {
        const share = shareOf(piece.places, places);
        sizes.set(share, (sizes.get(share) ?? 0) + count);
        without -= count;
      });
      if (without > 0) sizes.set(0, without);
      let entropy = 0;
      for (const size of sizes.values()) {
        entropy -= (size / group.length) * Math.log(size / group.length);
      }
      grades[piece.id] = Math.floor(entropy * scale);
    }
  });
  return grades;
}

/** The `count` guesses whose letters, taken one by one, tell most about the group. */
export function letterShortlist(
  field: Field,
  group: Group,
  guesses: readonly number[],
  count: number,
): number[] {
  const { pieceIds, length } = field.lexicon;
  const grades = pieceGrades(field, group);
  const totals = new Uint16Array(guesses.length);
  const histogram = new Int32Array(GRADES);
  for (let index = 0; index < guesses.length; index++) {
    const at = guesses[index]! * MAX_LENGTH;
    let total = 0;
    for (let piece = 0; piece < length; piece++) total += grades[pieceIds[at + piece]!]!;
    totals[index] = total;
    histogram[total]!++;
  }
  let pass = GRADES - 1;
  let room = count;
  while (pass > 0 && histogram[pass]! < room) room -= histogram[pass--]!;
  const chosen: number[] = [];
  for (let index = 0; index < guesses.length; index++) {
    const total = totals[index]!;
    if (total > pass || (total === pass && room-- > 0)) chosen.push(guesses[index]!);
  }
  return chosen;
}
