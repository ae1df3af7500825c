import { href } from '../../core/address.ts';
import type { WordGameBrand } from '../../core/brand.ts';
import type { CatalogEntry } from '../../core/catalog-entry.ts';
import { isOver } from '../../core/round.ts';
import card from './copy/word-card.json';
import { upgradeWord } from './rules/format-1.ts';
import { guessesOf, rules, type WordRound } from './rules/game.ts';
import { fitsBoard } from './rules/lengths.ts';

export const wordEntry = ({
  name,
  startDate,
  tries,
  wordLength,
  maxWordLength = wordLength,
}: WordGameBrand & { maxWordLength?: number }): CatalogEntry<typeof rules> => ({
  ...card,
  id: rules.id,
  rules,
  title: name,
  band: '--band-today',
  address: href(),
  firstDay: startDate,
  emblem: ['.o...', '..o.#', '#o..#', '##.##', '#####'],
  sharedTags: ['hard'],
  tries,
  canShow: ({ mode, puzzle }: WordRound) =>
    ['custom', 'pack'].includes(mode)
      ? fitsBoard(puzzle.answer.length)
      : ['daily', 'practice', 'race'].includes(mode) &&
        puzzle.answer.length >= wordLength &&
        puzzle.answer.length <= maxWordLength,
  details(round: WordRound) {
    const { answer, shown = answer, from } = round.puzzle;
    // The export must not give away a word that is still being played.
    const words = guessesOf(round).join(' ');
    return {
      guesses: round.score,
      score: '',
      out_of: '',
      answer: isOver(round) ? shown : '',
      words,
      from,
    };
  },
  upgrade: upgradeWord(tries),
});
