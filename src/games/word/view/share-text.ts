import { brand } from 'virtual:brand';
import { settings } from '../../../store/settings.ts';
import { siteAddress } from '../../../ui/share.ts';
import { fill } from '../../../ui/text.ts';
import playCopy from '../copy/play.json';
import copy from '../copy/result.json';
import type { WordRound } from '../rules/game.ts';
import { puzzleNumber } from '../../../core/schedule.ts';
import type { Mark } from '../../../core/score.ts';
import { contrastSquares, markRows, scoreLabel, shareGrid } from '../rules/share-grid.ts';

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

/** A result without its letters, as squares or in words. */
export function shareTextOf(round: WordRound): string {
  const { contrast, shareAddress, shareInWords } = settings.get();
  const notes = [
    round.tags.includes('late') && copy.shareLate,
    round.tags.includes('hinted') && copy.shareHinted,
  ];
  const heading = [brand.name, puzzleName(round), scoreLabel(round, brand.tries), ...notes];
  const rows = shareInWords
    ? markRows(round).map(rowInWords)
    : shareGrid(round, contrast ? contrastSquares(brand.squares) : brand.squares);
  const parts = [heading.filter(Boolean).join(' '), rows.join('\n'), shareAddress && siteAddress()];
  return parts.filter(Boolean).join('\n\n');
}
