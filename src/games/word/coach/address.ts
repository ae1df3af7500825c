import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { isDay } from '../../../core/calendar.ts';
import { puzzleNumber } from '../../../core/schedule.ts';
import { today } from '../../../ui/clock.ts';
import { formatDay } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import type { WordRound } from '../rules/game.ts';
import { decodeLink, encodeLink } from '../rules/puzzle-link.ts';
import { numberLabel } from '../view/labels.ts';
import copy from './copy/review.json';

/** Where a game's board is. */
export function gameAddress({ mode, key, puzzle }: WordRound): string {
  if (mode === 'practice') return href('practice');
  if (mode === 'daily') return key === today() ? href() : href('day', puzzleNumber(key, brand));
  const link = decodeLink(key, brand);
  return link ? href('p', encodeLink({ ...puzzle, word: link.word }, brand)) : href();
}

export function gameTitle({ mode, key, puzzle }: WordRound): string {
  if (mode === 'daily' && isDay(key)) return `${numberLabel(key)} · ${formatDay(key)}`;
  if (mode === 'practice') return copy.practice;
  return puzzle.from ? fill(copy.from, { name: puzzle.from }) : copy.friend;
}
