import { isDay } from '../../../core/calendar.ts';
import { isObject, isStrings } from '../../../core/json.ts';
import { isRound } from '../../../core/round-merge.ts';
import type { Round } from '../../../core/round.ts';
import { GAME, isWordRound, type WordRound } from '../../../games/word/rules/game.ts';
import type { MadePuzzle } from '../../../games/word/rules/loose-state.ts';
import { isCircle, type Circle } from '../../circle/rules/circle.ts';
import type { Site } from './history.ts';

// What comes from outside is checked more closely than what this device stored.

/** No record nests this far, and one that nests very far cannot be stored or compared. */
const DEEPEST = 12;
const MOST_ROWS = 10;

const isShallow = (value: unknown, room = DEEPEST): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (room > 0 && Object.values(value).every((inner) => isShallow(inner, room - 1)));

const isName = (text: string): boolean => /^[\w-]{1,40}$/.test(text);

/** Fit for an address, and for the store, which keeps a last `~` for itself. */
const isKey = (text: string): boolean => /^[^\p{Cc}\p{Cs}\uffff]{1,4096}(?<!~)$/u.test(text);

function fitsBoard({ mode, puzzle, moves, limit = MOST_ROWS, status }: WordRound): boolean {
  const couldGoOn = moves.length < limit && !moves.includes(puzzle.answer);
  return (
    ['daily', 'practice', 'custom'].includes(mode) &&
    Number.isInteger(limit) &&
    limit > 0 &&
    Math.max(limit, moves.length) <= MOST_ROWS &&
    (status !== 'playing' || couldGoOn) &&
    (status !== 'won' || moves.length > 0)
  );
}

/** A round of a game that this site lacks can be checked only for what all rounds share. */
export function isSoundRound(round: unknown, { games }: Site): round is Round {
  if (!isRound(round) || !isShallow(round)) return false;
  const { game, mode, key } = round;
  if (!isName(game) || !isName(mode) || !isKey(key)) return false;
  if (mode === 'daily' && !(isDay(key) && key >= '1970')) return false;
  if (game === GAME) return isWordRound(round) && fitsBoard(round as WordRound);
  return games.find(({ id }) => id === game)?.isSound(round) ?? true;
}

export const isPlayedHere = ({ game, puzzle }: Round, { games, wordLength }: Site): boolean =>
  game === GAME
    ? [...(puzzle as WordRound['puzzle']).answer].length === wordLength
    : games.some(({ id }) => id === game);

export const isSoundPuzzle = (puzzle: unknown): puzzle is MadePuzzle =>
  isObject(puzzle) &&
  isShallow(puzzle) &&
  isStrings([puzzle.word, puzzle.from]) &&
  [puzzle.id, puzzle.code].every((text) => typeof text === 'string' && isKey(text)) &&
  Number.isFinite(puzzle.createdAt);

export const isSoundCircle = (circle: unknown): circle is Circle =>
  isCircle(circle) && isShallow(circle);
