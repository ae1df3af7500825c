import packed from './data/lexicon.json';
import { refusalOf, type ClueRefusal, type Forbidden } from './rules/check.ts';
import { openLexicon, type Lexicon } from './rules/lexicon.ts';

let lexicon: Lexicon | undefined;

/** Why a clue may not be played for this word and these blocked words, or null. */
export const checkClue = (clue: string, puzzle: Forbidden): ClueRefusal | null =>
  refusalOf(clue, puzzle, (lexicon ??= openLexicon(packed)));
