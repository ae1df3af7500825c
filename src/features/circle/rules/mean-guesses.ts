import { isWordGame } from './games.ts';
import type { ScoredRound } from './ledger.ts';
import { ranked, type Ranked, type Table } from './season.ts';

export interface GuessRecord {
  player: string;
  mean: number;
  rounds: ScoredRound[];
}

/** A season's players by their mean guesses in the word games, fewest first. A loss is one past the limit. */
export function byMeanGuesses(table: Table): Ranked<GuessRecord>[] {
  const rows = table.flatMap(({ player, days }) => {
    const rounds = days.flatMap((day) => day.rounds.filter(({ game }) => isWordGame(game)));
    const sum = rounds.reduce(
      (sum, { game, score }) => sum + (score.value ?? game.range[1] + 1),
      0,
    );
    return rounds.length > 0 ? { player, mean: sum / rounds.length, rounds } : [];
  });
  return ranked(rows, ({ mean }) => -mean);
}
