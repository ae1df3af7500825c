import type { Difficulty } from '../../rules/constraints.ts';
import { members, type Bits } from './bits.ts';
import type { Candidates, Group, Option } from './candidates.ts';
import { leastCost, type Cost } from './cost.ts';
import { stillLegal } from './legal.ts';
import { letterShortlist } from './letter-shortlist.ts';
import type { Piece } from './lexicon.ts';
import { Sieve } from './sieve.ts';

/** What is left of a game: the possible answers, the legal guesses and the tries. */
export interface Position {
  group: Group;
  pool: Bits;
  tries: number;
}

export interface Choice {
  /** The guess's number in the lexicon; -1 when nothing beat the limit. */
  word: number;
  cost: Cost;
}

const byForecast = (a: Option, b: Option): number => a.forecast - b.forecast || a.word - b.word;

/**
 * Branch and bound over the `width` most promising guesses at each step. Every cost below the
 * limit that it was given belongs to a real plan; any other means "no better than the limit".
 */
export class Search {
  /** Steps taken so far, each a few nanoseconds. They depend on no clock and no cache. */
  work = 0;
  /** Whether this pass has left out a guess that might have been better. */
  partial = false;
  private width = 1;
  private workLimit = Infinity;
  private readonly candidates: Candidates;
  private readonly difficulty: Difficulty;
  private readonly sieve: Sieve;
  /** Costs by position; a negative entry says only that the cost is at least that large. */
  private readonly known = new Map<number, Cost>();

  constructor(candidates: Candidates, difficulty: Difficulty) {
    this.candidates = candidates;
    this.difficulty = difficulty;
    this.sieve = new Sieve(candidates);
  }

  get exhausted(): boolean {
    return this.work > this.workLimit;
  }

  startPass(width: number, workLimit: number): void {
    this.width = width;
    this.workLimit = workLimit;
    this.partial = false;
    this.known.clear();
  }

  /** The cheapest guess found that costs less than `limit`. */
  best(position: Position, limit: Cost, width = this.width): Choice {
    const { group, tries } = position;
    const { candidates } = this;
    const best = { word: -1, cost: limit };
    if (group.length <= 2 || tries === 1) {
      const cost = leastCost(group.length, tries);
      return cost < limit ? { word: candidates.words[group[0]!]!, cost } : best;
    }
    // A guess that cannot win costs at least two for each word, so one that can often settles it.
    const outsiderBound = 2 * group.length;
    const insiders = group.length > 100 ? [] : group.map((index) => candidates.words[index]!);
    const options = this.weigh(insiders, position, limit);
    for (const { word, bound } of options) {
      if (bound <= outsiderBound && bound < best.cost) Object.assign(best, { word, cost: bound });
    }
    if (best.word >= 0 || (insiders.length > 0 && limit <= outsiderBound)) return best;

    const { words, restBound } = this.shortlist(position, limit, width);
    const ranked = options.concat(this.weigh(words, position, limit)).sort(byForecast);
    this.work += 150 * ranked.length;
    const tried = new Set<number>();
    for (const { word, bound, split } of ranked) {
      // Under constraints, guesses that split alike still leave different words legal.
      const kind = this.difficulty === 'normal' ? split : word;
      if (bound >= best.cost || tried.has(kind)) continue;
      if (tried.size >= width || this.exhausted) {
        this.partial = true;
        break;
      }
      tried.add(kind);
      const cost = this.costOf(candidates.lexicon.piecesOf(word), position, best.cost);
      if (cost < best.cost) Object.assign(best, { word, cost });
    }
    if (restBound < best.cost) this.partial = true;
    return best;
  }

  /** The cost of playing `guess` and then the best that can be found. */
  costOf(guess: readonly Piece[], { group, pool, tries }: Position, limit: Cost): Cost {
    const { candidates } = this;
    this.work += 150 * group.length;
    const outcomes = candidates
      .outcomes(guess, group)
      .filter(({ pattern }) => pattern !== candidates.win);
    let cost = group.length;
    for (const outcome of outcomes) cost += leastCost(outcome.group.length, tries - 1);
    if (tries <= 2) return cost;
    const open = outcomes.filter((outcome) => outcome.group.length > 2);
    open.sort((a, b) => a.group.length - b.group.length);
    for (const outcome of open) {
      if (cost >= limit) break;
      const legal = stillLegal(candidates.lexicon, pool, guess, outcome.pattern, this.difficulty);
      cost -= leastCost(outcome.group.length, tries - 1);
      cost += this.solve({ group: outcome.group, pool: legal, tries: tries - 1 }, limit - cost);
    }
    return cost;
  }

  /** The guesses that a search of this width would consider, the most promising first. */
  rank(position: Position, width: number): Option[] {
    const { words } = this.shortlist(position, Infinity, width);
    return this.weigh(words, position, Infinity).sort(byForecast);
  }

  private solve(position: Position, limit: Cost): Cost {
    const key = this.keyOf(position);
    const known = this.known.get(key) ?? 0;
    if (known > 0) return known;
    if (-known >= limit) return -known;
    const { word, cost } = this.best(position, limit);
    this.known.set(key, word < 0 ? -cost : cost);
    return cost;
  }

  private weigh(words: readonly number[], { group, tries }: Position, limit: Cost): Option[] {
    this.work += words.length * (30 + 5 * group.length);
    return this.candidates.options(words, group, tries, limit);
  }

  /** The legal guesses worth weighing, and a bound on the cost of all the others. */
  private shortlist(
    { group, pool }: Position,
    limit: Cost,
    width: number,
  ): { words: readonly number[]; restBound: Cost } {
    const size = group.length;
    const free = this.difficulty === 'normal';
    const legal = free ? this.candidates.lexicon.numbers : members(pool);
    if (!free) this.work += 4 * legal.length;
    const count = 100 + 60 * width;
    if (legal.length <= Math.min(count, 400)) return { words: legal, restBound: Infinity };
    if (size <= Math.min(10 + 2 * width, 40) && size * pool.length < 10 * legal.length) {
      this.work += pool.length * size * (size + 6);
      const sifted = this.sieve.sift(group, pool, 24 + 6 * width, limit - 2 * size - 1);
      return { words: sifted.words, restBound: 2 * size + sifted.restClashes };
    }
    if (legal.length <= count) return { words: legal, restBound: Infinity };
    this.work += 50_000 + 10 * legal.length;
    return {
      words: letterShortlist(this.candidates, group, legal, count),
      restBound: 2 * size - 1,
    };
  }

  /** A 52-bit hash. */
  private keyOf({ group, pool, tries }: Position): number {
    let high = Math.min(tries, group.length);
    let low = high;
    const cells = this.difficulty === 'normal' ? 0 : pool.length;
    for (let at = 0; at < group.length + cells; at++) {
      const value = at < group.length ? group[at]! : pool[at - group.length]!;
      high = Math.imul(high ^ (high >>> 15), 0x85ebca6b) ^ value;
      low = (Math.imul(low ^ (low >>> 13), 0xc2b2ae35) + value) | 0;
    }
    this.work += 500 + 8 * cells;
    return (high >>> 0) * 2 ** 20 + (Math.imul(low, 0x9e3779b1) >>> 12);
  }
}
