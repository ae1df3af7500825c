import type { HuntMove } from '../hunt/rules/hunt.ts';
import type { Session, ShelfGame } from '../../host/session.ts';
import entry from './entry.ts';
import { spellboundRules, type Puzzle, type State } from './rules/game.ts';

export type Play = Session<Puzzle, State, HuntMove>;

export const spellbound: ShelfGame<Puzzle, State, HuntMove> = {
  entry,
  // Saving and replaying never look a word up.
  rules: spellboundRules(() => false),
  isOpenEnded: ({ daily }) => daily === true,
};
