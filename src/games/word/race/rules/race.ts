import * as v from 'valibot';
import { localDay } from '../../../../core/calendar.ts';
import type { Player, RoomGame } from '../../../../core/room-game.ts';
import { COUNTDOWN_MS, hasEnded, keptTurns, placeOf, racing } from '../../../../core/room-race.ts';
import { standingOf, timesOf } from '../../../../core/room-race.ts';
import type { Grid, Race, RaceRefusal, Standing, Times } from '../../../../core/room-race.ts';
import { between } from '../../../../core/schema.ts';
import { score, type Mark } from '../../../../core/score.ts';
import { rules } from '../../rules/game.ts';
import type { Guess, Why, WordData, WordPuzzle, WordState } from '../../rules/game.ts';

interface RacePuzzle extends Grid {
  word: WordPuzzle;
}

export type RaceMove = Pick<Guess, 'guess' | 'row'>;
export type RaceWhy = Why | RaceRefusal;
type RaceState = Race<RacePuzzle, WordState, RaceMove>;

export interface Racer extends Standing {
  marks: Mark[][];
  /** A player's own, and everyone's once the race is over. */
  words?: string[];
}

export interface RaceView extends Times {
  length: number;
  tries: number;
  racers: Racer[];
  answer?: string;
}

function view(race: RaceState, player: string | null, now: number): RaceView {
  const { word, players } = race.puzzle;
  const isOver = hasEnded(race, now);
  const racerOf = (racer: Player): Racer => {
    const { guesses } = race.runs[racer.id]!.state;
    return {
      ...standingOf(race, racer, now),
      marks: guesses.map((guess) => score(guess, word.answer)),
      ...((isOver || racer.id === player) && { words: guesses }),
    };
  };
  return {
    ...timesOf(race, now),
    length: word.answer.length,
    tries: word.tries,
    racers: players.map(racerOf),
    ...(isOver && { answer: word.shown ?? word.answer }),
  };
}

export const raceRules: RoomGame<
  RacePuzzle,
  RaceState,
  RaceMove,
  WordData,
  RaceWhy,
  RaceView,
  null
> = {
  ...racing<RacePuzzle, WordState, RaceMove, WordData, Why>(rules, ({ word }) => rules.start(word)),
  id: 'race',
  move: v.object({ guess: v.pipe(v.string(), v.maxLength(40)), row: between(0, 100) }),
  options: v.null(),
  defaults: null,
  setUp(data, { seed, players, at, recent }) {
    // From yesterday, which is still today somewhere, so that no race spoils a daily word.
    const day = { day: localDay(new Date(at - 86_400_000)), number: 0 };
    const played = recent.map((answer) => ({ answer, tries: data.tries }));
    return { word: rules.deal(data, seed, day, played), players, startsAt: at + COUNTDOWN_MS };
  },
  nameOf: ({ word }) => word.shown ?? word.answer,
  view,
  keepsake: (race, id, now) => ({
    outcome: placeOf(race, id) === 1 ? 'won' : 'lost',
    round: {
      game: rules.id,
      mode: 'race',
      puzzle: race.puzzle.word,
      turns: keptTurns(race, id, now),
      seenAt: now,
    },
  }),
};
