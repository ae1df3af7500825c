import { localDay, type Day } from '../../../core/calendar.ts';
import type { Cell } from '../../../core/csv.ts';
import type { Round } from '../../../core/round.ts';
import { GAME, type WordRound } from '../../../games/word/rules/game.ts';

const COLUMNS = 'date game mode number result guesses score out_of answer words from tags';

const dayOf = ({ mode, key, startedAt }: Round): Day =>
  mode === 'daily' ? key : localDay(new Date(startedAt));

/** A heading and one row a game, oldest first. `numberOf` gives a daily round's puzzle number. */
export function gamesTable(
  rounds: readonly Round[],
  numberOf: (round: Round) => number | undefined,
): Cell[][] {
  function row(round: Round): Cell[] {
    const { game, mode, status, score, outOf, tags } = round;
    const { puzzle, moves } = game === GAME ? (round as WordRound) : ({} as Partial<WordRound>);
    // The export must not give away a word that is still being played.
    const answer = status === 'playing' ? '' : (puzzle?.shown ?? puzzle?.answer);
    const number = mode === 'daily' ? numberOf(round) : undefined;
    const details = [answer, moves?.join(' '), puzzle?.from, tags.join(' ')];
    return [dayOf(round), game, mode, number, status, moves?.length, score, outOf, ...details];
  }
  const order = (a: Round, b: Round): number =>
    Date.parse(dayOf(a)) - Date.parse(dayOf(b)) || a.startedAt - b.startedAt;
  return [COLUMNS.split(' '), ...rounds.toSorted(order).map(row)];
}
