import { expect, test } from 'vitest';
import { medallionStones } from '../../../../src/games/word/rules/medallion.ts';

const SIGNS = { corner: 'o', border: '=', ground: '.', figure: '#' };
const drawn = (count) =>
  medallionStones(count)
    .map((stone) => SIGNS[stone])
    .join('');

test('shows the count inside a border with corners', () => {
  expect(drawn(4).match(/.{9}/g)).toEqual([
    'o=======o',
    '=.......=',
    '=..#.#..=',
    '=..#.#..=',
    '=..###..=',
    '=....#..=',
    '=....#..=',
    '=.......=',
    'o=======o',
  ]);
});

test('each count that a brand allows has a figure of its own', () => {
  const figures = Array.from({ length: 10 }, (_, n) => drawn(n + 1));
  expect(new Set(figures.filter((figure) => figure.includes('#'))).size).toBe(10);
});
