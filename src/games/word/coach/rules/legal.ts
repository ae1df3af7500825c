import type { Difficulty } from '../../rules/constraints.ts';
import { countOnes, keepOnly, type Bits } from './bits.ts';
import type { Lexicon, Piece } from './lexicon.ts';
import type { Pattern } from './pattern.ts';

/**
 * The words of `pool` that may still be played after a guess: `findBreach` for every word at
 * once. Under `strict` these are the words that could be the answer.
 */
export function stillLegal(
  lexicon: Lexicon,
  pool: Bits,
  guess: readonly Piece[],
  pattern: Pattern,
  difficulty: Difficulty,
): Bits {
  if (difficulty === 'normal') return pool;
  let set = 0;
  let revealed = 0;
  for (let rest = pattern, place = 1; rest > 0; rest = Math.floor(rest / 3), place *= 2) {
    if (rest % 3 > 0) revealed |= place;
    if (rest % 3 === 2) set |= place;
  }
  const legal = pool.slice();
  for (const { letter, places } of guess) {
    const least = countOnes(places & revealed);
    if (difficulty === 'hard' && least === 0) continue;
    const needed = places & set;
    const barred = difficulty === 'strict' ? places & ~set : 0;
    const capped = difficulty === 'strict' && least < countOnes(places);
    const testId = (1 << 21) | (Number(capped) << 20) | (least << 16) | (barred << 8) | needed;
    const fitting = lexicon.select(letter, testId, (own) => {
      if ((own & needed) !== needed || own & barred) return false;
      return capped ? countOnes(own) === least : countOnes(own) >= least;
    });
    keepOnly(legal, fitting);
  }
  return legal;
}
