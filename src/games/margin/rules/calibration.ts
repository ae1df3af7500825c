export interface Calibration {
  hits: number;
  rounds: number;
  verdict: 'tooFew' | 'tooBold' | 'balanced' | 'tooSafe';
}

/** The hit rates between which the best-scoring play falls, by simulation. */
export const BALANCED = { from: 0.6, to: 0.9 };
export const FEWEST_ROUNDS = 5;
const RECENT_ROUNDS = 20;

/** How the latest ranges fared, given whether each round was a hit, oldest first. */
export function calibration(history: readonly boolean[]): Calibration {
  const recent = history.slice(-RECENT_ROUNDS);
  const tally = { hits: recent.filter(Boolean).length, rounds: recent.length };
  if (tally.rounds < FEWEST_ROUNDS) return { ...tally, verdict: 'tooFew' };
  const rate = tally.hits / tally.rounds;
  if (rate < BALANCED.from) return { ...tally, verdict: 'tooBold' };
  return { ...tally, verdict: rate > BALANCED.to ? 'tooSafe' : 'balanced' };
}
