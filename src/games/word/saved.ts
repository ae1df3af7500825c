import * as v from 'valibot';
import { brand } from 'virtual:brand';
import type { Day } from '../../core/calendar.ts';
import type { CatalogEntry } from '../../core/catalog-entry.ts';
import { daySchema } from '../../core/schema.ts';
import { roundsOf, type Rounds } from '../../host/rounds.ts';
import { store } from '../../store/index.ts';
import type { Value } from '../../store/store.ts';
import { wordEntry } from './entry.ts';
import { rules, type WordRound } from './rules/game.ts';

export const entry: CatalogEntry<typeof rules> = wordEntry(brand);

export const wordRounds: Rounds<WordRound> = roundsOf(rules);

const words = v.array(v.string());

/** The day on which the cover was last passed. */
export const coverDay: Value<Day> = store.value('coverDay', '', daySchema);

export const seenHelp: Value<boolean> = store.value('seenHelp', false, v.boolean());

/** A game's mode and key, then keys that wait for the word lists to arrive. */
export const heldKeys: Value<string[]> = store.value('heldKeys', [], words);

/** The last practice words, so that dealing a new one need not read every round. */
export const recentPractice: Value<string[]> = store.value('recentPractice', [], words);

/** The friend puzzles whose link begins with `code`, whatever their sender and hint. */
export const friendRounds = async (code: string): Promise<WordRound[]> =>
  (await wordRounds.list('custom')).filter(({ key }) => key.split('.')[0] === code);
