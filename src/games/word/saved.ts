import { isDay, type Day } from '../../core/calendar.ts';
import { isStrings } from '../../core/json.ts';
import { store } from '../../store/index.ts';
import type { Rounds, Value } from '../../store/store.ts';
import { GAME, isWordRound, type WordRound } from './rules/game.ts';

export const wordRounds: Rounds<WordRound> = store.rounds(GAME, isWordRound);

/** The day on which the cover was last passed. */
export const coverDay: Value<Day> = store.value('coverDay', '', isDay);

export const seenHelp: Value<boolean> = store.value('seenHelp', false, (data) => data === true);

/** A game's mode and key, then keys that wait for the word lists to arrive. */
export const heldKeys: Value<string[]> = store.value<string[]>('heldKeys', [], isStrings);
