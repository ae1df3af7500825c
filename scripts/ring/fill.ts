import { groupBy } from '../../src/core/lists.ts';
import { entriesOf } from '../../src/games/ring/rules/puzzle.ts';
import { familyOf } from './stems.ts';

const A = 'a'.charCodeAt(0);
const ANY_LETTER = 2 ** 26 - 1;
/** An entry with more words left than this rules out few letters, so it is not worth reading. */
const WORTH_READING = 600;

/** The words of one length, cheapest first. Bit `n` of a set stands for word `n`. */
interface Shelf {
  words: string[];
  costs: number[];
  all: Int32Array;
  /** The words with each letter at each position, at `position * 26 + letter`. */
  having: Int32Array[];
}

export type Lexicon = Map<number, Shelf>;

export interface Fill {
  rows: string[];
  /** The mean cost of its words. */
  cost: number;
}

export function lexiconOf(costs: [word: string, cost: number][]): Lexicon {
  const sorted = costs.toSorted((one, other) => one[1] - other[1]);
  const lexicon: Lexicon = new Map();
  for (const [length, group] of groupBy(sorted, ([word]) => word.length)) {
    const emptySet = (): Int32Array => new Int32Array(Math.ceil(group.length / 32));
    const all = emptySet();
    const having = Array.from({ length: length * 26 }, emptySet);
    group.forEach(([word], n) => {
      all[n >> 5]! |= 1 << n;
      for (let at = 0; at < length; at++) {
        having[at * 26 + word.charCodeAt(at) - A]![n >> 5]! |= 1 << n;
      }
    });
    const words = group.map(([word]) => word);
    lexicon.set(length, { words, costs: group.map(([, cost]) => cost), all, having });
  }
  return lexicon;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The members of a set, up to `most` of them. */
function membersOf(set: Int32Array, most: number): number[] {
  const members: number[] = [];
  for (let at = 0; at < set.length && members.length < most; at++) {
    for (let bits = set[at]!; bits; bits &= bits - 1) members.push(at * 32 + lowestBit(bits));
  }
  return members;
}

/** What is still possible: the words of each entry, and the letters of each cell. */
interface State {
  sets: Int32Array[];
  members: number[][];
  letters: number[];
}

/**
 * The cheapest fill under `ceiling` that is found in `steps` tries of a word: backtracking, with
 * the tightest entry first, each choice followed through the crossings, and dear branches cut.
 */
export function fill(
  pattern: string[],
  lexicon: Lexicon,
  steps: number,
  ceiling: number,
): Fill | undefined {
  const entries = entriesOf(pattern).map(({ cells }) => cells);
  const shelves = entries.map((cells) => lexicon.get(cells.length)!);
  const crossings = entries.map((cells, entry) =>
    cells.map((cell) => {
      const other = entries.findIndex((its, index) => index !== entry && its.includes(cell));
      return { cell, other, at: entries[other]!.indexOf(cell) };
    }),
  );
  let best: Fill | undefined;

  /** Follows a change to one entry through the grid. False if some entry is left with no word. */
  function settle({ sets, members, letters }: State, first: number): boolean {
    const changed = new Set([first]);
    for (const entry of changed) {
      changed.delete(entry);
      const left = (members[entry] = membersOf(sets[entry]!, WORTH_READING));
      if (left.length === 0) return false;
      if (left.length >= WORTH_READING) continue;
      const { words } = shelves[entry]!;
      crossings[entry]!.forEach(({ cell, other, at }, position) => {
        let possible = 0;
        for (const n of left) possible |= 1 << (words[n]!.charCodeAt(position) - A);
        const lost = letters[cell]! & ~possible;
        if (!lost) return;
        const kept = (letters[cell]! &= possible);
        const before = sets[other]!;
        const after = new Int32Array(before.length);
        for (let bits = kept; bits; bits &= bits - 1) {
          const having = shelves[other]!.having[at * 26 + lowestBit(bits)]!;
          for (let i = 0; i < after.length; i++) after[i]! |= before[i]! & having[i]!;
        }
        sets[other] = after;
        changed.add(other);
      });
    }
    return true;
  }

  function keep({ members, letters }: State, cost: number): void {
    const kin = members.flatMap(([n], entry) => familyOf(shelves[entry]!.words[n!]!));
    if (new Set(kin).size < kin.length) return;
    const rows = pattern.map((row, y) =>
      row.replace(/\./g, (_, x: number) =>
        String.fromCharCode(A + lowestBit(letters[y * row.length + x]!)),
      ),
    );
    best = { rows, cost };
  }

  function search(state: State): void {
    const { sets, members, letters } = state;
    const cheapest = members.map(([n], entry) => shelves[entry]!.costs[n!]!);
    const floor = cheapest.reduce((sum, cost) => sum + cost) / entries.length;
    if (floor >= (best?.cost ?? ceiling)) return;
    // Long entries are the hardest to fit last, so they count as tighter than they are.
    const looseness = members.map(({ length }, entry) =>
      length > 1 ? Math.min(length, WORTH_READING) / entries[entry]!.length ** 2 : Infinity,
    );
    if (Math.min(...looseness) === Infinity) return keep(state, floor);
    const entry = looseness.indexOf(Math.min(...looseness));
    for (const n of members[entry]!) {
      const extra = (shelves[entry]!.costs[n]! - cheapest[entry]!) / entries.length;
      if (floor + extra >= (best?.cost ?? ceiling) || steps-- <= 0) return;
      const only = new Int32Array(sets[entry]!.length);
      only[n >> 5] = 1 << n;
      const next = { sets: sets.with(entry, only), members: [...members], letters: [...letters] };
      if (settle(next, entry)) search(next);
    }
  }

  search({
    sets: shelves.map(({ all }) => all),
    members: shelves.map(({ all }) => membersOf(all, WORTH_READING)),
    letters: [...pattern.join('')].map(() => ANY_LETTER),
  });
  return best;
}
