import { catalogOf } from '../catalog.ts';
import type { WordGameBrand } from '../core/brand.ts';
import type { Day } from '../core/calendar.ts';
import { fromCsv } from '../features/circle/reading/csv.ts';
import { namesakes, withoutTilde } from '../features/circle/rules/chat/names.ts';
import { readResults, type ChatReading } from '../features/circle/rules/chat/read.ts';
import { circleGames } from '../features/circle/rules/games.ts';

export type { ChatReading, ChatResult, Skipped } from '../features/circle/rules/chat/read.ts';
export type { SkipReason } from '../features/circle/rules/chat/doubt.ts';

export interface ReadChatOptions {
  /** The word game whose share texts are read, where it is not Tessera. */
  brand?: Partial<Omit<WordGameBrand, 'wordLength'>> & {
    /** What follows the score of a puzzle played after its day, where it is not "(late)". */
    lateMark?: string;
  };
  /** The day on which the text was copied, which dates a recap stamped "Today" or "Yesterday". */
  today?: Day;
}

/** Finds the game results in a chat's export or copied text, in the order of the text. */
export function readChat(text: string, { brand = {}, today }: ReadChatOptions = {}): ChatReading {
  const { name = 'Tessera', startDate = '2026-01-01', tries = 6, lateMark } = brand;
  const [own, ...shelf] = catalogOf({ name, startDate, tries, wordLength: 5 });
  const games = circleGames([
    { ...own!, id: name.toLowerCase(), ...(lateMark && { lateMark }) },
    ...shelf,
  ]);
  const { results, ...rest } = readResults([fromCsv(text)], games, today);
  const keepsTilde = new Set(namesakes(results));
  for (const one of [...results, ...rest.skipped]) {
    if (one.player && !keepsTilde.has(one.player)) one.player = withoutTilde(one.player);
  }
  for (const result of results) if (result.bare) delete result.bare;
  return { results, ...rest };
}
