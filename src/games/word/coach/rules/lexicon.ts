import { addAll, allBits, members, noBits, removeAll, type Bits } from './bits.ts';
import { MAX_LENGTH, type Places } from './pattern.ts';

/** One letter with all its places in a word. GEESE has three pieces: G, E and S. */
export interface Piece {
  letter: number;
  places: Places;
}

export interface KnownPiece extends Piece {
  id: number;
  /** The words that have this piece. */
  words: Bits;
}

const CACHE_BYTES = 8_000_000;

/** The word lists, indexed for search. A word is known by its number in `words`. */
export class Lexicon {
  /** The answers, then the other guesses; so a tie goes to the more familiar word. */
  readonly words: string[];
  readonly answerCount: number;
  readonly length: number;
  readonly everyWord: Bits;
  /** The same as a list. */
  readonly numbers: readonly number[];
  /** By id. Piece 0 is padding: it stands for no letter. */
  readonly pieces: KnownPiece[];
  readonly piecesByLetter: KnownPiece[][] = [];
  /** `MAX_LENGTH` piece ids for each word, padded with 0. */
  readonly pieceIds: Int32Array;
  private readonly letters = new Map<number, number>();
  private readonly selections = new Map<number, Bits>();

  constructor(answers: readonly string[], guesses: readonly string[]) {
    const listed = new Set(answers);
    this.words = [...listed].sort().concat(guesses.filter((word) => !listed.has(word)).sort());
    this.words = this.words.filter((word, index, all) => word !== all[index - 1]);
    this.answerCount = listed.size;
    this.length = [...this.words[0]!].length;
    if (this.length < 1 || this.length > MAX_LENGTH) {
      throw new RangeError(
        `The coach takes words of 1 to ${MAX_LENGTH} letters, not ${this.length}.`,
      );
    }
    this.everyWord = allBits(this.words.length);
    this.numbers = members(this.everyWord);
    this.pieces = [{ id: 0, letter: -1, places: 0, words: noBits(0) }];
    this.pieceIds = new Int32Array(this.words.length * MAX_LENGTH);
    const spelling = new Int32Array(this.length);
    const byKey = new Map<number, KnownPiece>();
    for (let word = 0; word < this.words.length; word++) this.index(word, spelling, byKey);
  }

  /** The pieces of any word, listed or not. */
  spell(word: string): Piece[] {
    const letters = [...word];
    if (letters.length !== this.length) throw this.wrongLength(word);
    return [...new Set(letters)].map((letter) => ({
      letter: this.letterId(letter.codePointAt(0)!),
      places: letters.reduce((sum, other, at) => (other === letter ? sum | (1 << at) : sum), 0),
    }));
  }

  piecesOf(word: number): KnownPiece[] {
    const pieces: KnownPiece[] = [];
    for (let at = word * MAX_LENGTH; pieces.length < MAX_LENGTH && this.pieceIds[at]; at++) {
      pieces.push(this.pieces[this.pieceIds[at]!]!);
    }
    return pieces;
  }

  /** The words in which `letter` has places that pass the test. `testId` names it for the cache. */
  select(letter: number, testId: number, test: (places: Places) => boolean): Bits {
    const key = letter * 2 ** 22 + testId;
    let bits = this.selections.get(key);
    if (bits) return bits;
    const passesWithout = test(0);
    bits = passesWithout ? this.everyWord.slice() : noBits(this.words.length);
    for (const { places, words } of this.piecesByLetter[letter]!) {
      if (test(places) !== passesWithout) (passesWithout ? removeAll : addAll)(bits, words);
    }
    if (this.selections.size * bits.byteLength > CACHE_BYTES) this.selections.clear();
    this.selections.set(key, bits);
    return bits;
  }

  // This is `spell` without allocation: it runs for every word before the first review.
  private index(word: number, spelling: Int32Array, byKey: Map<number, KnownPiece>): void {
    const text = this.words[word]!;
    let length = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.codePointAt(at)!;
      if (code > 0xffff) at++;
      spelling[length++] = code;
    }
    if (length !== this.length) throw this.wrongLength(text);
    for (let first = 0, slot = word * MAX_LENGTH; first < length; first++) {
      const code = spelling[first]!;
      if (code < 0) continue;
      let places = 0;
      for (let at = first; at < length; at++) {
        if (spelling[at] !== code) continue;
        places |= 1 << at;
        spelling[at] = -1;
      }
      let piece = byKey.get(code * 256 + places);
      if (!piece) byKey.set(code * 256 + places, (piece = this.addPiece(code, places)));
      piece.words[word >> 5]! |= 1 << word;
      this.pieceIds[slot++] = piece.id;
    }
  }

  private addPiece(code: number, places: Places): KnownPiece {
    const letter = this.letterId(code);
    const piece = { id: this.pieces.length, letter, places, words: noBits(this.words.length) };
    this.pieces.push(piece);
    this.piecesByLetter[letter]!.push(piece);
    return piece;
  }

  private letterId(code: number): number {
    if (!this.letters.has(code)) this.letters.set(code, this.piecesByLetter.push([]) - 1);
    return this.letters.get(code)!;
  }

  private wrongLength(word: string): RangeError {
    return new RangeError(
      `"${word}" does not have ${this.length} letters, as "${this.words[0]}" has.`,
    );
  }
}
