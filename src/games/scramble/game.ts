import type { HuntMove } from '../hunt/rules/hunt.ts';
import type { Session, ShelfGame } from '../../host/session.ts';
import entry from './entry.ts';
import { scrambleRules, type Puzzle, type State } from './rules/game.ts';

export type Play = Session<Puzzle, State, HuntMove>;

// Saving and replaying never look a word up.
export const scramble: ShelfGame<Puzzle, State, HuntMove> = {
  entry,
  rules: scrambleRules(() => false),
};
