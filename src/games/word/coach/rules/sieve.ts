import { addAll, keepOnly, lowestOne, type Bits } from './bits.ts';
import type { Candidates, Group } from './candidates.ts';
import { shareOf, type Places } from './pattern.ts';

const CACHE_BYTES = 12_000_000;
const COUNTER_BITS = 6;

export interface Sifted {
  words: number[];
  /** Every guess that was left out has at least this many clashes. */
  restClashes: number;
}

/**
 * Finds the guesses that split a small group into most outcomes, 32 guesses at a time. A clash is
 * a word that gets the same marks as an earlier one, so outcomes = words - clashes.
 */
export class Sieve {
  private readonly candidates: Candidates;
  /** For a pair of words, the guesses that tell them apart. */
  private readonly pairs = new Map<number, Bits>();
  private readonly spare: Bits[] = [];
  /** Each guess's count of clashes: one binary digit in each plane. */
  private readonly planes: Bits[];
  private readonly scratch: Bits;

  constructor(candidates: Candidates) {
    this.candidates = candidates;
    this.scratch = candidates.lexicon.everyWord.slice();
    this.planes = Array.from({ length: COUNTER_BITS }, () => this.scratch.slice());
  }

  /** Up to `count` guesses of the pool, fewest clashes first. The group has at most 64 words. */
  sift(group: Group, pool: Bits, count: number, mostClashes: number): Sifted {
    const { scratch } = this;
    const planes = this.planes.slice(0, 32 - Math.clz32(group.length - 1));
    for (const plane of planes) plane.fill(0);
    for (let later = 1; later < group.length; later++) {
      scratch.set(this.apart(group[0]!, group[later]!));
      for (let earlier = 1; earlier < later; earlier++) {
        keepOnly(scratch, this.apart(group[earlier]!, group[later]!));
      }
      flip(scratch);
      for (let digit = 0; 1 << digit <= later; digit++) addWithCarry(planes[digit]!, scratch);
    }
    const words: number[] = [];
    const last = Math.min(mostClashes, group.length - 2);
    for (let clashes = 0; clashes <= last; clashes++) {
      scratch.set(pool);
      for (let digit = 0; digit < planes.length; digit++) {
        keepEqual(scratch, planes[digit]!, (clashes >> digit) & 1);
      }
      if (!collect(scratch, words, count)) return { words, restClashes: clashes };
    }
    return { words, restClashes: Infinity };
  }

  private apart(first: number, second: number): Bits {
    const key = first * this.candidates.words.length + second;
    let bits = this.pairs.get(key);
    if (bits) return bits;
    if (this.pairs.size * this.scratch.byteLength > CACHE_BYTES) {
      for (const used of this.pairs.values()) this.spare.push(used.fill(0));
      this.pairs.clear();
    }
    bits = this.spare.pop() ?? this.allocate();
    const ours = this.candidates.pieces[first]!;
    const theirs = this.candidates.pieces[second]!;
    for (const { letter, places } of ours) {
      const other = theirs.find((piece) => piece.letter === letter)?.places ?? 0;
      if (places !== other) addAll(bits, this.telling(letter, places, other));
    }
    for (const { letter, places } of theirs) {
      if (!ours.some((piece) => piece.letter === letter)) {
        addAll(bits, this.telling(letter, places, 0));
      }
    }
    this.pairs.set(key, bits);
    return bits;
  }

  /** The guesses in which `letter` is marked differently for these two sets of places. */
  private telling(letter: number, one: Places, other: Places): Bits {
    return this.candidates.lexicon.select(
      letter,
      Math.max(one, other) * 256 + Math.min(one, other),
      (places) => shareOf(places, one) !== shareOf(places, other),
    );
  }

  // A buffer for each pair would cost more than filling it does.
  private allocate(): Bits {
    const cells = this.scratch.length;
    const block = new Int32Array(cells * 64);
    for (let at = cells; at < block.length; at += cells) {
      this.spare.push(block.subarray(at, at + cells));
    }
    return block.subarray(0, cells);
  }
}

function flip(bits: Bits): void {
  for (let cell = 0; cell < bits.length; cell++) bits[cell] = ~bits[cell]!;
}

function addWithCarry(plane: Bits, carry: Bits): void {
  for (let cell = 0; cell < plane.length; cell++) {
    const before = plane[cell]!;
    plane[cell] = before ^ carry[cell]!;
    carry[cell]! &= before;
  }
}

function keepEqual(target: Bits, plane: Bits, digit: number): void {
  for (let cell = 0; cell < target.length; cell++) target[cell]! &= plane[cell]! ^ (digit - 1);
}

/** Adds the members of `bits` to `words`; false if there was no room for them all. */
function collect(bits: Bits, words: number[], room: number): boolean {
  for (let cell = 0; cell < bits.length; cell++) {
    for (let rest = bits[cell]!; rest; rest &= rest - 1) {
      if (words.length === room) return false;
      words.push(cell * 32 + lowestOne(rest));
    }
  }
  return true;
}
