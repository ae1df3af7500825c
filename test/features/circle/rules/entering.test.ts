import { expect, it } from 'vitest';
import { suggestedName } from '../../../../src/features/circle/rules/chat/file-name.ts';
import { ownResults } from '../../../../src/features/circle/rules/own-rounds.ts';
import { readClock } from '../../../../src/features/circle/rules/typed.ts';
import { entryOf } from '../../../rounds.ts';

it("enters this device's daily rounds that were played on their day", () => {
  const round = (rest) => ({
    game: 'word',
    mode: 'daily',
    key: '2026-12-25',
    score: 2,
    status: 'won',
    tags: [],
    ...rest,
  });
  const rounds = [
    round({ tags: ['hard', 'strict', 'hinted'] }),
    round({ status: 'lost' }),
    round({ status: 'playing' }),
    round({ tags: ['late'] }),
    round({ mode: 'practice' }),
    round({ game: 'scramble', score: 12, outOf: 40, tags: ['untimed', 'other'] }),
  ];
  expect(rounds.flatMap((one) => ownResults(entryOf(one.game), [one]))).toEqual([
    { game: 'word', day: '2026-12-25', value: 2, tags: ['hard'] },
    { game: 'word', day: '2026-12-25', value: null, tags: [] },
    { game: 'scramble', day: '2026-12-25', value: 12, outOf: 40, tags: ['untimed'] },
  ]);
});

it.each([
  ['52', 52],
  [' 52s', 52],
  [':52', 52],
  ['1:37', 97],
  ['1.37', 97],
  ['1:02:03', 3723],
  ['1:7', null],
  ['1:75', null],
  ['', null],
])('reads the typed time %j', (text, seconds) => expect(readClock(text)).toBe(seconds));

it.each([
  ['WhatsApp Chat with Fun with Words (2).txt', 'Fun with Words'],
  ['WhatsApp Chat - Sample club.zip', 'Sample club'],
  ['Chat de WhatsApp con Sample club.txt', 'Sample club'],
  ['WhatsApp-Chat mit Sample club.txt', 'Sample club'],
  ['result.json', null],
])('names a circle after %s', (file, name) => expect(suggestedName(file)).toBe(name));
