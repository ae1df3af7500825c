import { addDays, type Day } from '../../../core/calendar.ts';
import { groupBy } from '../../../core/lists.ts';
import { isWordGame, type CircleGame } from './games.ts';
import { isHard } from './keys.ts';
import type { Ledger, PlayerDay, ScoredRound } from './ledger.ts';
import {
  dayBoard,
  isFinished,
  leaders,
  playedSeasons,
  seasonTable,
  type Ranked,
} from './season.ts';

export const BADGES = [
  'champion',
  'podium',
  'comeback',
  'cleanSweep',
  'fullBar',
  'hatTrick',
  'bounceBack',
  'holeInOne',
  'closeShave',
  'lastStanding',
  'hardWay',
  'fullWeek',
  'fullMonth',
  'century',
] as const;

export type Badge = (typeof BADGES)[number];

export interface Award {
  player: string;
  badge: Badge;
  /** The day on which it was first earned. */
  day: Day;
}

/** A player's record up to and including the day being judged. */
interface Tally {
  day: Day;
  daysRunning: number;
  topsRunning: number;
  wasLast: boolean;
  rounds: number;
  hardWins: number;
}

interface Occasion {
  played: Ranked<PlayerDay>;
  tally: Tally;
  lastYesterday: boolean;
  /** Everyone's rounds that day, by game. */
  byGame: Map<CircleGame, ScoredRound[]>;
  /** The permanent games that the circle has taken up so far. */
  games: Set<CircleGame>;
  bar: number;
}

const isWin = ({ score }: ScoredRound): boolean => score.value !== null;
const solvedIn = (played: PlayerDay, guesses: (game: CircleGame) => number): boolean =>
  played.rounds.some(({ game, score }) => isWordGame(game) && score.value === guesses(game));

const DAY_BADGES: Partial<Record<Badge, (occasion: Occasion) => boolean>> = {
  cleanSweep: ({ played, games }) =>
    games.size > 1 && played.rounds.filter(({ game }) => !game.event).length === games.size,
  fullBar: ({ played, bar }) => played.sum >= bar,
  hatTrick: ({ tally }) => tally.topsRunning >= 3,
  bounceBack: ({ tally, lastYesterday }) => lastYesterday && tally.topsRunning > 0,
  holeInOne: ({ played }) => solvedIn(played, () => 1),
  closeShave: ({ played }) => solvedIn(played, ({ range }) => range[1]),
  lastStanding: ({ played, byGame }) =>
    played.rounds.filter(isWin).some(({ game }) => {
      const all = byGame.get(game)!;
      return all.length >= 3 && all.filter(isWin).length === 1;
    }),
  hardWay: ({ tally }) => tally.hardWins >= 10,
  fullWeek: ({ tally }) => tally.daysRunning >= 7,
  fullMonth: ({ tally }) => tally.daysRunning >= 30,
  century: ({ tally }) => tally.rounds >= 100,
};

type Give = (player: string, badge: Badge, day: Day) => void;

function giveDayBadges(ledger: Ledger, give: Give): void {
  const { bar } = ledger.settings;
  const tallies = new Map<string, Tally>();
  const games = new Set<CircleGame>();
  for (const day of ledger.days.keys()) {
    const board = dayBoard(ledger, day);
    const yesterday = addDays(day, -1);
    const byGame = groupBy(
      board.flatMap(({ rounds }) => rounds),
      ({ game }) => game,
    );
    for (const game of byGame.keys()) if (!game.event) games.add(game);
    for (const played of board) {
      const before = tallies.get(played.player);
      const run = before?.day === yesterday ? before : undefined;
      const tally: Tally = {
        day,
        daysRunning: (run?.daysRunning ?? 0) + 1,
        topsRunning: played.rank === 1 && board.length > 1 ? (run?.topsRunning ?? 0) + 1 : 0,
        wasLast: played.rank >= 3 && played.rank === board.at(-1)!.rank,
        rounds: (before?.rounds ?? 0) + played.rounds.length,
        hardWins:
          (before?.hardWins ?? 0) +
          played.rounds.filter((round) => isWin(round) && isHard(round.score)).length,
      };
      tallies.set(played.player, tally);
      const occasion = { played, tally, lastYesterday: !!run?.wasLast, byGame, games, bar };
      for (const badge of BADGES)
        if (DAY_BADGES[badge]?.(occasion)) give(played.player, badge, day);
    }
  }
}

function giveSeasonBadges(ledger: Ledger, give: Give): void {
  for (const season of playedSeasons(ledger).filter((one) => isFinished(ledger, one))) {
    const table = seasonTable(ledger, season);
    if (table.length < 2) continue;
    const halfway = addDays(season.first, Math.ceil(ledger.settings.seasonDays / 2) - 1);
    const ledThen = leaders(seasonTable(ledger, season, halfway));
    for (const { player, rank } of table) {
      if (rank === 1) give(player, 'champion', season.last);
      if (rank === 1 && ledThen.length > 0 && !ledThen.includes(player))
        give(player, 'comeback', season.last);
      if (rank <= 3 && table.length > 3) give(player, 'podium', season.last);
    }
  }
}

/** Every badge that has been earned, once for each player. */
export function awards(ledger: Ledger): Award[] {
  const earned = new Map<string, Award>();
  const give: Give = (player, badge, day) => {
    const key = `${badge} ${player}`;
    if (!earned.has(key)) earned.set(key, { player, badge, day });
  };
  giveSeasonBadges(ledger, give);
  giveDayBadges(ledger, give);
  return [...earned.values()].sort(
    (one, other) => BADGES.indexOf(one.badge) - BADGES.indexOf(other.badge),
  );
}
