import { oneOf, playRun, type EventDesign, type Played } from '../../src/core/event-game.ts';
import { seededRandom, type Random } from '../../src/core/random.ts';
import * as ante from '../../src/games/ante/rules/game.ts';
import * as cache from '../../src/games/cache/rules/game.ts';
import * as quarry from '../../src/games/quarry/rules/game.ts';

type Strategy<P, M> = (puzzle: P, earlier: readonly Played<P, M>[], random: Random) => M;

export interface Showing {
  mean: number;
  /** The share of runs that it won against all the others, a tie being split. */
  wins: number;
}

/** The choice that `worth` rates highest, and of equals any. */
function best<M>(choices: M[], worth: (move: M) => number, random: Random): M {
  const most = Math.max(...choices.map(worth));
  return oneOf(
    choices.filter((move) => worth(move) === most),
    random,
  );
}

/** Every strategy plays the same runs, with luck of its own, as a circle's members do. */
function contest<P, M>(
  design: EventDesign<P, M>,
  field: Record<string, Strategy<P, M>>,
  runs: number,
): Record<string, Showing> {
  const all = Object.entries<Strategy<P, M>>({
    ...field,
    'at random': (puzzle, _, random) => oneOf(design.choices(puzzle), random),
  });
  const showings = all.map(() => ({ mean: 0, wins: 0 }));
  const random = seededRandom(design.id);
  for (let run = 0; run < runs; run++) {
    const totals = all.map(([name, strategy]) =>
      playRun(
        design,
        `${run}`,
        design.slot.days,
        (...given) => strategy(...given, random),
        random,
      ).reduce((sum, { puzzle, played }) => {
        if (design.check(puzzle, played.move)) throw new Error(`"${name}" broke a rule.`);
        return sum + played.score;
      }, 0),
    );
    const winners = totals.filter((total) => total === Math.max(...totals));
    totals.forEach((total, at) => {
      showings[at]!.mean += total / runs;
      showings[at]!.wins += Number(total === winners[0]) / winners.length / runs;
    });
  }
  return Object.fromEntries(all.map(([name], at) => [name, showings[at]!]));
}

/** The most that a companion can expect from the days that are left, and the first trip towards it. */
function plan(
  forecast: quarry.Weather[],
  name: quarry.Name,
  energy: number,
): [number, quarry.Place] {
  if (forecast.length === 0) return [0, 'meadow'];
  return quarry.PLACES.filter((place) => quarry.costOf(place) <= energy)
    .map((place): [number, quarry.Place] => {
      const [least, most] = quarry.rangeOf({ forecast }, { name, place });
      return [
        (least + most) / 2 + plan(forecast.slice(1), name, energy - quarry.costOf(place))[0],
        place,
      ];
    })
    .sort((a, b) => b[0] - a[0])[0]!;
}

const planner =
  (...names: quarry.Name[]): Strategy<quarry.Puzzle, quarry.Move> =>
  (puzzle) =>
    (puzzle.kept ? [puzzle.kept.name] : names)
      .map((name) => ({ name, plan: plan(puzzle.forecast, name, quarry.energyOf(puzzle, name)) }))
      .sort((a, b) => b.plan[0] - a.plan[0])
      .map(({ name, plan }) => ({ name, place: plan[1] }))[0]!;

const QUARRY: Record<string, Strategy<quarry.Puzzle, quarry.Move>> = {
  'best for the forecast': planner(...quarry.NAMES),
  'always Mole': planner('mole'),
  'always Magpie': planner('magpie'),
  'always Goat': planner('goat'),
  'Mole, the stream daily': () => ({ name: 'mole', place: 'stream' }),
};

const evenly = ({ purse, daysLeft }: ante.Puzzle): number => Math.ceil(purse / daysLeft);
const stake = (puzzle: ante.Puzzle, call: ante.Side, wanted: number): ante.Move =>
  puzzle.purse > 0 ? { call, stones: Math.min(wanted, ante.mostFor(puzzle, call)) } : { stones: 0 };
const headsAhead = (earlier: readonly Played<ante.Puzzle, ante.Move>[]): number =>
  earlier
    .filter(({ played }) => played.move.call)
    .reduce(
      (sum, { puzzle, played }) => sum + (ante.tossOf(puzzle, played.luck) === 'heads' ? 1 : -1),
      0,
    );
const likelier = (lead: number): ante.Side => (lead < 0 ? 'tails' : 'heads');

const ANTE: Record<string, Strategy<ante.Puzzle, ante.Move>> = {
  'always bank': (puzzle) => ({ stones: evenly(puzzle) }),
  'always heads': (puzzle) => stake(puzzle, 'heads', evenly(puzzle)),
  'follow the tosses': (puzzle, earlier) =>
    stake(puzzle, likelier(headsAhead(earlier)), evenly(puzzle)),
  'test, then stake': (puzzle, earlier) =>
    puzzle.daysLeft === 1
      ? { stones: ante.mostFor(puzzle) }
      : stake(puzzle, likelier(headsAhead(earlier)), earlier.length < 2 ? 1 : ante.MOST.stake),
  'told the lean': (puzzle) => stake(puzzle, puzzle.leans, evenly(puzzle)),
};

const rating =
  (bias: (move: cache.Move, puzzle: cache.Puzzle) => number): Strategy<cache.Puzzle, cache.Move> =>
  (puzzle, _, random) =>
    best(
      cache.design.choices(puzzle),
      (move) => cache.worthOf(puzzle, move) + bias(move, puzzle),
      random,
    );
const loyalTo = (trait: (piece: number) => number): ReturnType<typeof rating> =>
  rating(({ piece }, { laid: [first] }) => (first && trait(first.piece) === trait(piece) ? 99 : 0));

const CACHE: Record<string, Strategy<cache.Puzzle, cache.Move>> = {
  'most today': rating(() => 0),
  'keep to one stone': loyalTo(cache.stoneOf),
  'keep to one mark': loyalTo(cache.markOf),
  'from the ground up': rating(({ cell }) => 99 * Math.floor(cell / cache.ACROSS)),
};

export const simulate = (runs: number): Record<string, Record<string, Showing>> => ({
  Quarry: contest(quarry.design, QUARRY, runs),
  Ante: contest(ante.design, ANTE, runs),
  Cache: contest(cache.design, CACHE, runs),
});
