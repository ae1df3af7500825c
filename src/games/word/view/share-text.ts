import { brand } from 'virtual:brand';
import { scoreText } from '../../../core/catalog-entry.ts';
import { puzzleNumber } from '../../../core/schedule.ts';
import type { Mark } from '../../../core/score.ts';
import type { Shared } from '../../../host/share.ts';
import { settings } from '../../../store/settings.ts';
import { fill } from '../../../ui/text.ts';
import playCopy from '../copy/play.json';
import copy from '../copy/result.json';
import card from '../copy/word-card.json';
import { cluesFor } from '../rules/clues.ts';
import { difficultyOf, guessesOf, type WordRound } from '../rules/game.ts';
import { entry } from '../saved.ts';

function puzzleName({ mode, key }: WordRound): string | number {
  if (mode !== 'daily') return mode === 'practice' ? copy.sharePractice : copy.shareFriend;
  const number = puzzleNumber(key, brand);
  return number > 0 ? number : copy.sharePreview;
}

function rowInWords(marks: readonly Mark[], row: number): string {
  const same = marks.every((mark) => mark === marks[0]);
  const states = marks.map((mark) => playCopy[mark]);
  const said = same ? fill(copy.shareAll, { state: states[0]! }) : states.join(', ');
  return fill(copy.shareRow, { n: row + 1, marks: said });
}

/** The squares that match the player's tiles. High contrast differs in shape as well as colour. */
export function chosenSquares(): Record<Mark, string> {
  const { contrast, greenYellow } = settings.get();
  if (contrast) return { ...brand.squares, set: '🟨', near: '🔵' };
  return greenYellow ? { set: '🟩', near: '🟨', out: '⬛' } : brand.squares;
}

/** A result without its letters. */
export function sharedResult(round: WordRound): Shared {
  const { tags, puzzle } = round;
  const squares = chosenSquares();
  const rows = cluesFor(guessesOf(round), puzzle.answer).map(({ marks }) => marks);
  const stars = { normal: '', hard: '*', strict: '**' }[difficultyOf(round)];
  const notes = [
    tags.includes('late') && card.lateMark,
    tags.includes('hinted') && copy.shareHinted,
  ];
  return {
    line: [brand.name, puzzleName(round), scoreText(entry, round) + stars, ...notes]
      .filter(Boolean)
      .join(' '),
    symbols: rows.map((marks) => marks.map((mark) => squares[mark]).join('')).join('\n'),
    words: rows.map(rowInWords).join('\n'),
  };
}
