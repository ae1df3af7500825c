import type { Screen } from '../ui/screen.ts';

/** A chunk of its own, so that the names of these screens' files stay out of the first load. */
export const laterScreens = {
  review: () => import('../games/word/coach/review.ts'),
  archive: () => import('../games/word/archive/calendar.ts'),
  day: () => import('../games/word/archive/day.ts'),
  history: () => import('../features/history/index.ts'),
  circle: () => import('../features/circle/index.ts'),
  games: () => import('../features/shelf/index.ts'),
} satisfies Record<string, () => Promise<{ default: Screen }>>;
