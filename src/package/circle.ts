import { catalog } from '../catalog.ts';
import type { Day } from '../core/calendar.ts';
import { fromCsv } from '../features/circle/reading/csv.ts';
import { namesakes, withoutTilde } from '../features/circle/rules/chat/names.ts';
import { readResults, type ChatReading } from '../features/circle/rules/chat/read.ts';
import { circleGames, OWN_GAME, type WordGameBrand } from '../features/circle/rules/games.ts';

export type { ChatReading, ChatResult, Skipped } from '../features/circle/rules/chat/read.ts';
export type { SkipReason } from '../features/circle/rules/chat/doubt.ts';

export interface ReadChatOptions {
  /** The word game whose share texts are read, where it is not Tessera. */
  brand?: Partial<WordGameBrand>;
  /** The day on which the text was copied, which dates a recap stamped "Today" or "Yesterday". */
  today?: Day;
}

/** Finds the game results in a chat's export or copied text, in the order of the text. */
export function readChat(text: string, { brand = {}, today }: ReadChatOptions = {}): ChatReading {
  const { name = 'Tessera', startDate = '2026-01-01', tries = 6, lateMark } = brand;
  const games = circleGames({ name, startDate, tries, lateMark }, catalog).map((game) =>
    game.id === OWN_GAME ? { ...game, id: name.toLowerCase() } : game,
  );
  const { results, ...rest } = readResults([fromCsv(text)], games, today);
  const keepsTilde = new Set(namesakes(results));
  for (const one of [...results, ...rest.skipped]) {
    if (one.player && !keepsTilde.has(one.player)) one.player = withoutTilde(one.player);
  }
  for (const result of results) if (result.bare) delete result.bare;
  return { results, ...rest };
}
