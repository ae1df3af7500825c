import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../src/core/csv.ts';

const roundTrip = (row) => Papa.parse(toCsv([row]), { delimiter: ',' }).data[0];

test('separators, quotes and line ends stay in their cell', () => {
  const row = ['a,b', 'say "hi"', 'two\nlines', 'x;y', 'Zoë'];
  expect(roundTrip(row)).toEqual(row);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '  =1', '\tx', '＝1'])('%j stays text', (cell) => {
  expect(roundTrip([cell, -3, null])).toEqual([`'${cell}`, '-3', '']);
});
