import accounts from './01-accounts.ts';
import sync from './02-sync.ts';
import boards from './03-boards.ts';
import secrets from './04-secrets.ts';
import circles from './05-circles.ts';
import rooms from './06-rooms.ts';
import inkling from './07-inkling.ts';
import oneWord from './08-one-word.ts';
import book from './09-book.ts';
import plainAppend from './10-plain-append.ts';

/** In order. One that has been released is never edited: add another. */
export const MIGRATIONS: Record<string, string> = {
  '01-accounts': accounts,
  '02-sync': sync,
  '03-boards': boards,
  '04-secrets': secrets,
  '05-circles': circles,
  '06-rooms': rooms,
  '07-inkling': inkling,
  '08-one-word': oneWord,
  '09-book': book,
  '10-plain-append': plainAppend,
};
