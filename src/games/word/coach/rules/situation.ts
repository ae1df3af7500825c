import type { Clue } from '../../rules/clues.ts';
import type { Difficulty } from '../../rules/constraints.ts';
import { members, type Bits } from './bits.ts';
import { Candidates } from './candidates.ts';
import { outlookOf, type Outlook } from './cost.ts';
import { stillLegal } from './legal.ts';
import type { Lexicon } from './lexicon.ts';
import { MARKS, toPattern } from './pattern.ts';
import { widen, type Effort } from './plan.ts';
import { Search, type Position } from './search.ts';

export interface Advice extends Outlook {
  guess: string;
  /** True when the search was cut short. */
  estimate: boolean;
}

/** Where the possible words come from: the first list that has any that fit the clues. */
export type Source = 'answers' | 'guesses' | 'none';

/** A game as its player sees it: the clues so far, and never the answer. */
export class Situation {
  readonly source: Source;
  readonly clues: readonly Clue[];
  readonly difficulty: Difficulty;
  /** The tries that are left. */
  readonly tries: number;
  private readonly lexicon: Lexicon;
  private readonly possible: number[];
  private readonly pool: Bits;
  private builtCandidates?: Candidates;

  constructor(lexicon: Lexicon, clues: readonly Clue[], difficulty: Difficulty, tries: number) {
    this.lexicon = lexicon;
    this.clues = clues;
    this.difficulty = difficulty;
    // Past the last try, the advice is still the shortest way to the word.
    this.tries = tries > clues.length ? tries - clues.length : tries;
    this.pool = this.legalWords(difficulty);
    const fitting = members(this.legalWords('strict'));
    const answers = fitting.filter((word) => word < lexicon.answerCount);
    this.possible = answers.length > 0 ? answers : fitting;
    this.source = answers.length > 0 ? 'answers' : fitting.length > 0 ? 'guesses' : 'none';
  }

  get count(): number {
    return this.possible.length;
  }

  /** The words that could be the answer, sorted. */
  get words(): string[] {
    return this.possible.map((word) => this.lexicon.words[word]!);
  }

  /** The best guess found. Some word must be possible. */
  choose(effort: Effort): Advice {
    const search = new Search(this.candidates, this.difficulty);
    const { word, cost, complete } = widen(search, effort, (limit, width) =>
      search.best(this.position, limit, width === 1 ? 1 : 2 * width),
    );
    return {
      guess: this.lexicon.words[word]!,
      ...outlookOf(cost, this.count),
      estimate: !complete,
    };
  }

  /** What follows from playing `guess` now and the best guesses after it. */
  price(guess: string, effort: Effort): Advice {
    const pieces = this.lexicon.spell(guess);
    const search = new Search(this.candidates, this.difficulty);
    const { cost, complete } = widen(search, effort, (limit) => ({
      word: -1,
      cost: search.costOf(pieces, this.position, limit),
    }));
    return { guess, ...outlookOf(cost, this.count), estimate: !complete };
  }

  /** The `count` guesses that look best before any search. */
  promising(count: number): string[] {
    const search = new Search(this.candidates, this.difficulty);
    const options = search.rank(this.position, count);
    return options.slice(0, count).map(({ word }) => this.lexicon.words[word]!);
  }

  /** How many words each outcome of `guess` would leave. A win leaves none. */
  outcomeSizes(guess: string): number[] {
    const { candidates } = this;
    return candidates
      .outcomes(this.lexicon.spell(guess), candidates.all)
      .map(({ pattern, group }) => (pattern === candidates.win ? 0 : group.length));
  }

  private get candidates(): Candidates {
    return (this.builtCandidates ??= new Candidates(this.lexicon, this.possible));
  }

  private get position(): Position {
    return { group: this.candidates.all, pool: this.pool, tries: this.tries };
  }

  private legalWords(difficulty: Difficulty): Bits {
    const { lexicon } = this;
    return this.clues.reduce((pool, { guess, marks }) => {
      const pieces = lexicon.spell(guess);
      if (marks.length !== lexicon.length || marks.some((mark) => !MARKS.includes(mark))) {
        throw new RangeError(`"${guess}" needs ${lexicon.length} marks, each set, near or out.`);
      }
      return stillLegal(lexicon, pool, pieces, toPattern(marks), difficulty);
    }, lexicon.everyWord);
  }
}
