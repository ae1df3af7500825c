import { addDays, type Day } from '../../../core/calendar.ts';
import { dayOf, isEvent, type CatalogEntry } from '../../../core/catalog-entry.ts';
import {
  readConnections,
  readGuesses,
  readMini,
  readQuordle,
  readShelfGame,
  readStrands,
  type ShareReader,
  type Unit,
} from './chat/shares.ts';
import type { Score } from './circle.ts';

export const RECAP_GAME = 'wordle';
export const LOSS_POINTS = 2;

/** Values up to `most` earn `points`, unless an earlier step takes them. */
export type Step = readonly [most: number, points: number];

export interface CircleGame {
  id: string;
  title: string;
  /** The words with which a share text can begin. */
  cues: string[];
  read: ShareReader;
  /** The day of a numbered puzzle; the Mini has dates instead. */
  dayOf?(number: number): Day;
  unit: Unit;
  /** The lowest and highest value that a round can have. */
  range: readonly [number, number];
  canLose: boolean;
  /** The steps, or a sentence where a game has its own formula. */
  scale: readonly Step[] | string;
  points(score: Score): number;
  /** A limited event, which never counts toward Clean Sweep. */
  event?: boolean;
  oneWord?: true;
}

/** Whether a round of the game is one word found in so many guesses. */
export const isWordGame = (game: CircleGame): boolean => game.oneWord === true;

function firstOn(first: Day): (number: number) => Day {
  const days: Day[] = [];
  return (number) => (days[number] ??= addDays(first, number - 1));
}

/** Pairs each upper limit with its points, best first. */
function stepped(
  least: number,
  limits: number[],
  points: number[],
): Pick<CircleGame, 'range' | 'scale' | 'points'> {
  const steps = limits.map((most, index): Step => [most, points[index] ?? points.at(-1)!]);
  return {
    range: [least, limits.at(-1)!],
    scale: steps,
    points: ({ value }) =>
      value === null ? LOSS_POINTS : (steps.find(([most]) => value <= most) ?? steps.at(-1)!)[1],
  };
}

function wordGame({
  id,
  title,
  firstDay,
  tries,
  lateMark,
}: Pick<CatalogEntry, 'id' | 'title' | 'firstDay'> & {
  tries: number;
  lateMark?: string;
}): CircleGame {
  const guesses = Array.from({ length: tries }, (_, index) => index + 1);
  return {
    id,
    title,
    cues: [title],
    oneWord: true,
    read: readGuesses(tries, lateMark),
    dayOf: firstOn(firstDay),
    unit: 'guesses',
    canLose: true,
    ...stepped(1, guesses, [25, 22, 19, 15, 11, 7, 6, 5, 4, 3]),
  };
}

const OTHER_GAMES: CircleGame[] = [
  wordGame({ id: RECAP_GAME, title: 'Wordle', firstDay: '2021-06-20', tries: 6 }),
  {
    id: 'connections',
    title: 'Connections',
    cues: ['Connections'],
    read: readConnections,
    dayOf: firstOn('2023-06-12'),
    unit: 'rows',
    canLose: true,
    ...stepped(4, [4, 5, 6, 7], [25, 19, 15, 11]),
  },
  {
    id: 'strands',
    title: 'Strands',
    cues: ['Strands'],
    read: readStrands,
    dayOf: firstOn('2024-03-04'),
    unit: 'hints',
    canLose: false,
    ...stepped(0, [0, 1, 2, 3, 30], [25, 19, 15, 11, 7]),
  },
  {
    id: 'quordle',
    title: 'Quordle',
    cues: ['Daily Quordle', 'Quordle'],
    read: readQuordle,
    dayOf: firstOn('2022-01-25'),
    unit: 'guesses',
    canLose: true,
    ...stepped(4, [5, 6, 7, 8, 9], [25, 22, 19, 15, 11]),
  },
  {
    id: 'mini',
    title: 'The Mini',
    cues: ['I solved', 'nytimes.com/'],
    read: readMini,
    unit: 'seconds',
    canLose: false,
    ...stepped(1, [30, 45, 60, 90, 150, 86_400], [25, 22, 19, 15, 11, 7]),
  },
];

function ownGame(entry: CatalogEntry, brandName: string): CircleGame {
  if ('tries' in entry) return wordGame(entry);
  return {
    id: entry.id,
    title: entry.title,
    cues: [`${brandName} ${entry.title}`, entry.title],
    read: readShelfGame(entry),
    dayOf: (number) => dayOf(entry, number),
    unit: 'points',
    range: [0, 9999],
    canLose: false,
    scale: entry.scale,
    points: ({ value, outOf = 1, tags = [] }) => entry.points({ score: value ?? 0, outOf, tags }),
    event: isEvent(entry),
  };
}

/** Every game that a circle can count. A brand that takes another game's name replaces it. */
export function circleGames(catalog: readonly CatalogEntry[]): CircleGame[] {
  const brandName = catalog[0]!.title;
  return [
    ...catalog.map((entry) => ownGame(entry, brandName)),
    ...OTHER_GAMES.filter(({ title }) => title.toLowerCase() !== brandName.toLowerCase()),
  ];
}
