export type Mark = 'set' | 'near' | 'out';

/** Marks each letter of a guess. No dictionary is consulted. */
export function score(guess: string, answer: string): Mark[] {
  const letters = [...guess];
  const wanted = [...answer];
  if (letters.length !== wanted.length) {
    throw new RangeError(`"${guess}" and the answer differ in length.`);
  }
  const unmatched = wanted.filter((letter, index) => letter !== letters[index]);
  return letters.map((letter, index) => {
    if (letter === wanted[index]) return 'set';
    const spare = unmatched.indexOf(letter);
    if (spare < 0) return 'out';
    unmatched.splice(spare, 1);
    return 'near';
  });
}
