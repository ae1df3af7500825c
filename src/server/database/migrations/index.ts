import accounts from './01-accounts.ts';
import sync from './02-sync.ts';
import rooms from './06-rooms.ts';

/** In order. One that has been released is never edited: add another. */
export const MIGRATIONS: Record<string, string> = {
  '01-accounts': accounts,
  '02-sync': sync,
  '06-rooms': rooms,
};
