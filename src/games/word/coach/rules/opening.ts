import { SUGGEST, type Effort } from './plan.ts';
import type { Advice, Situation } from './situation.ts';

/** Up to this many answers, the opener is searched for like any other guess. */
const FEW_ANSWERS = 200;

/** Each stage prices fewer words than the last, with more effort. */
const STAGES: { count: number; effort: Effort }[] = [
  { count: 8, effort: { width: 1, work: Infinity } },
  { count: 3, effort: { width: 4, work: Infinity } },
];
const FINAL: Effort = { width: 64, work: 200e6 };

/** A narrow search loses a few games that a wide one saves; it never saves more than this share. */
const SAVABLE = 0.01;

/** The first guess, given the `price` that a review gives a player's, so that the two compare fairly. */
export function findOpening(start: Situation, price: (guess: string) => Advice): Advice {
  if (start.count <= FEW_ANSWERS) return start.choose({ ...SUGGEST, work: 30e6 });
  let words = start.promising(STAGES[0]!.count);
  let ranked: Advice[] = [];
  for (const { count, effort } of STAGES) {
    ranked = words.slice(0, count).map((word) => start.price(word, effort));
    ranked.sort((a, b) => sureLosses(a) - sureLosses(b) || a.guesses - b.guesses);
    words = ranked.map(({ guess }) => guess);
  }
  const safe = ranked.find(
    (advice) =>
      advice.winChance === 1 ||
      (sureLosses(advice) === 0 && start.price(advice.guess, FINAL).winChance === 1),
  );
  return price((safe ?? ranked[0]!).guess);
}

const sureLosses = ({ winChance }: Advice): number => Math.max(1 - winChance - SAVABLE, 0);
