import { leastCost, likelyExcess, type Cost } from './cost.ts';
import type { KnownPiece, Lexicon, Piece } from './lexicon.ts';
import { MAX_LENGTH, shareOf, type Pattern } from './pattern.ts';

/** Some of the candidates, by their index, in rising order. */
export type Group = readonly number[];

/** The words that answer a guess with the same marks. */
export interface Outcome {
  pattern: Pattern;
  group: number[];
}

export interface Option {
  word: number;
  /** No plan that starts with this word costs less. */
  bound: Cost;
  /** A quick forecast of its cost: the lower, the sooner it is tried. */
  forecast: number;
  /** The same for guesses that split the group in the same way. */
  split: number;
}

/** The words that could be the answer, laid out so that a guess is quickly marked against them. */
export class Candidates {
  readonly lexicon: Lexicon;
  /** Each word's number in the lexicon. */
  readonly words: readonly number[];
  readonly pieces: KnownPiece[][];
  readonly all: Group;
  readonly win: Pattern;
  private builtShares?: Uint16Array;
  private readonly excess: Float64Array;
  private readonly counts: Int32Array;
  private readonly slots: Int32Array;
  private readonly seen: Int32Array;

  constructor(lexicon: Lexicon, words: readonly number[]) {
    this.lexicon = lexicon;
    this.words = words;
    this.pieces = words.map((word) => lexicon.piecesOf(word));
    this.all = words.map((_, index) => index);
    this.win = 3 ** lexicon.length - 1;
    this.excess = new Float64Array(words.length + 1).map((_, size) => likelyExcess(size));
    this.counts = new Int32Array(this.win + 1);
    this.slots = new Int32Array(this.win + 1);
    this.seen = new Int32Array(this.win + 1);
  }

  /** For each word, a row with every piece's share of the pattern. Only a search needs it. */
  get shares(): Uint16Array {
    return (this.builtShares ??= this.findShares());
  }

  /** The outcomes of any guess, listed or not, the win included. */
  outcomes(guess: readonly Piece[], group: Group): Outcome[] {
    const { slots } = this;
    const outcomes: Outcome[] = [];
    for (const index of group) {
      let pattern = 0;
      for (const own of this.pieces[index]!) {
        for (const { letter, places } of guess) {
          if (letter === own.letter) pattern += shareOf(places, own.places);
        }
      }
      const known = outcomes[slots[pattern]!];
      if (known?.pattern === pattern) known.group.push(index);
      else slots[pattern] = outcomes.push({ pattern, group: [index] }) - 1;
    }
    return outcomes;
  }

  /** Sizes up each guess by its outcomes; leaves out any that tells nothing or cannot beat `limit`. */
  options(guesses: readonly number[], group: Group, tries: number, limit: Cost): Option[] {
    const { shares, counts, slots, seen, excess, win } = this;
    const { pieceIds, pieces, length } = this.lexicon;
    const stride = pieces.length;
    const options: Option[] = [];
    for (const word of guesses) {
      // The hottest loop of the search: the pieces are held in locals.
      const at = word * MAX_LENGTH;
      const a = pieceIds[at]!, b = pieceIds[at + 1]!, c = pieceIds[at + 2]!, d = pieceIds[at + 3]!, e = pieceIds[at + 4]!; // prettier-ignore
      let kinds = 0;
      let split = 0;
      for (let member = 0; member < group.length; member++) {
        const row = group[member]! * stride;
        let pattern = shares[row + a]! + shares[row + b]! + shares[row + c]!;
        pattern += shares[row + d]! + shares[row + e]!;
        for (let more = 5; more < length; more++) pattern += shares[row + pieceIds[at + more]!]!;
        if (counts[pattern]!++ === 0) {
          slots[pattern] = kinds;
          seen[kinds++] = pattern;
        }
        split = (Math.imul(split, 0x2c9277b5) + slots[pattern]! + 1) | 0;
      }
      const wins = counts[win]!;
      let bound = group.length;
      let beyond = 0;
      for (let kind = 0; kind < kinds; kind++) {
        const pattern = seen[kind]!;
        const size = counts[pattern]!;
        counts[pattern] = 0;
        if (pattern === win) continue;
        bound += leastCost(size, tries - 1);
        beyond += excess[size]!;
      }
      if (bound < limit && kinds + wins > 1) {
        options.push({ word, bound, forecast: bound + beyond, split: (split >> 2) ^ wins });
      }
    }
    return options;
  }

  /** A piece is marked alike in every word that has it, so its shares are worked out once. */
  private findShares(): Uint16Array {
    const { lexicon } = this;
    const shares = new Uint16Array(this.words.length * lexicon.pieces.length);
    const byPiece: (Uint16Array | undefined)[] = lexicon.pieces.map(() => undefined);
    this.pieces.forEach((pieces, index) => {
      const row = index * lexicon.pieces.length;
      for (const own of pieces) {
        const alike = lexicon.piecesByLetter[own.letter]!;
        const found = (byPiece[own.id] ??= new Uint16Array(
          alike.map(({ places }) => shareOf(places, own.places)),
        ));
        for (let at = 0; at < alike.length; at++) shares[row + alike[at]!.id] = found[at]!;
      }
    });
    return shares;
  }
}
