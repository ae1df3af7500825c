import { store } from '../../store/index.ts';
import type { Collection } from '../../store/store.ts';
import { madePuzzleKind, type MadePuzzle } from './rules/made-puzzle.ts';

export const madePuzzles: Collection<MadePuzzle> = store.collection(madePuzzleKind);
