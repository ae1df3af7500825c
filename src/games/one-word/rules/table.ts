import * as v from 'valibot';
import { between } from '../../../core/schema.ts';
import { pointsOf, riddleFault, typedText, wordFault } from './words.ts';
import type { Guess, IsOffensive, Riddle, RiddleFault } from './words.ts';

// Pass the phone: each player sets in turn, and the others guess one after another.

export const PLAYERS = { least: 3, most: 8 };

export const TABLE_MOVES = [
  v.object({ names: v.pipe(v.array(typedText), v.maxLength(100)) }),
  v.object({ answer: typedText, clue: typedText }),
  v.object({ guess: typedText }),
  v.object({ accept: between(0, PLAYERS.most), is: v.boolean() }),
  v.object({ next: v.literal(true) }),
  v.object({ finish: v.literal(true) }),
] as const;
export type TableMove = v.InferOutput<(typeof TABLE_MOVES)[number]>;
export type TableWhy = { kind: RiddleFault | 'players' | 'sameName' | 'outOfTurn' };

export interface Go extends Riddle {
  /** In the order of the seats after the setter's. */
  guesses: Guess[];
}

export interface Table {
  names: string[];
  past: Go[];
  go?: Go;
  isFinished?: true;
}

export type Step = 'seating' | 'setting' | 'guessing' | 'showing';

export function stepOf({ names, go }: Table): Step {
  if (names.length === 0) return 'seating';
  return !go ? 'setting' : go.guesses.length < names.length - 1 ? 'guessing' : 'showing';
}

/** Who is so many seats after the present setter. */
export const nameAfter = ({ names, past }: Table, seats: number): string =>
  names[(past.length + seats) % names.length]!;

export const goesOf = (table: Table): Go[] =>
  stepOf(table) === 'showing' ? [...table.past, table.go!] : table.past;

export function totalsOf(table: Table): number[] {
  const totals = table.names.map(() => 0);
  goesOf(table).forEach(({ answer, guesses }, first) => {
    const { setter, each } = pointsOf(answer, guesses);
    [setter, ...each].forEach((points, at) => (totals[(first + at) % totals.length]! += points));
  });
  return totals;
}

function isInTurn(table: Table, move: TableMove): boolean {
  const step = stepOf(table);
  if ('names' in move) return step === 'seating';
  if ('clue' in move) return step === 'setting';
  if ('guess' in move) return step === 'guessing';
  return 'finish' in move ? step !== 'seating' : step === 'showing';
}

function namesFault(names: string[]): TableWhy['kind'] | undefined {
  if (names.length < PLAYERS.least || names.length > PLAYERS.most) return 'players';
  if (names.some((name) => name.length > 40)) return 'tooLong';
  return new Set(names.map((name) => name.toLowerCase())).size < names.length
    ? 'sameName'
    : undefined;
}

export function checkAtTable(
  table: Table,
  move: TableMove,
  isOffensive: IsOffensive,
): TableWhy | null {
  if (!isInTurn(table, move)) return { kind: 'outOfTurn' };
  const kind =
    ('names' in move && namesFault(move.names)) ||
    ('clue' in move && riddleFault(move, isOffensive)) ||
    ('guess' in move && wordFault(move.guess, isOffensive));
  return kind ? { kind } : null;
}

export function applyAtTable(table: Table, move: TableMove): Table {
  if (table.isFinished || !isInTurn(table, move)) return table;
  if ('names' in move) return { ...table, names: move.names };
  if ('clue' in move) return { ...table, go: { ...move, guesses: [] } };
  if ('finish' in move) return { ...table, isFinished: true };
  if ('next' in move) return { names: table.names, past: goesOf(table) };
  const before = table.go!.guesses;
  const guesses =
    'guess' in move
      ? [...before, { word: move.guess }]
      : before.map((guess, at) => (at === move.accept ? { ...guess, isAccepted: move.is } : guess));
  return { ...table, go: { ...table.go!, guesses } };
}
