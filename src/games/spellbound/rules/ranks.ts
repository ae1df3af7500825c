/** The share of a board's points that keeps the streak going. */
export const STREAK_SHARE = 0.25;

export const RANKS = [
  { id: 'novice', share: 0 },
  { id: 'learner', share: 0.04 },
  { id: 'apprentice', share: 0.12 },
  { id: 'mason', share: STREAK_SHARE },
  { id: 'artisan', share: 0.4 },
  { id: 'master', share: 0.6 },
  { id: 'spellbound', share: 0.8 },
  { id: 'complete', share: 1 },
] as const;

/** The score at which each rank begins. */
export const rankScores = (total: number): number[] =>
  RANKS.map(({ share }) => Math.ceil(share * total));

export const rankIndex = (score: number, total: number): number =>
  rankScores(total).findLastIndex((needed) => score >= needed);
