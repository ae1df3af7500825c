import { expect, it } from 'vitest';
import {
  chartedGames,
  gameId,
  readScores,
  withScores,
} from '../../../../../src/games/word/coach/rules/skill-log.ts';
import { roundAfter } from '../../../../store/device.ts';
import firstVersion from '../fixtures/skill-log-1.json';

const round = (finishedAt, rest = {}) => ({
  ...roundAfter(['audio', 'maple'], { key: '2026-12-24' }),
  finishedAt,
  ...rest,
});

it('reads a log of version 1', () => {
  expect(readScores(firstVersion).get(gameId(round(1)))).toBe(88);
});

it.each([
  null,
  'text',
  { ...firstVersion, version: 2 },
  { version: 1, scores: [7, ['a', 100], ['b', '5'], ['c', null]] },
])('takes no score from %j', (log) => expect(readScores(log).size).toBe(0));

it('keeps the 60 scores that were saved last', () => {
  let log = firstVersion;
  for (let n = 0; n < 200; n++)
    log = withScores(
      log,
      new Map([
        [`game ${n}`, 50],
        ['again', n % 99],
      ]),
    );
  expect(log.scores).toHaveLength(60);
  expect(log.scores.slice(-2)).toEqual([
    ['game 199', 50],
    ['again', 1],
  ]);
});

it('charts the latest 30 games that were played out unaided, oldest first', () => {
  const left = [
    { tags: ['hinted'] },
    { status: 'playing' },
    { status: 'lost', tags: ['gaveUp'] },
    { score: 0 },
    { puzzle: { answer: 'garden' } },
  ];
  const rounds = [
    ...Array.from({ length: 100 }, (_, n) => round(100 - n)),
    ...left.map((rest) => round(500, rest)),
  ];
  expect(chartedGames(rounds, 5).map(({ finishedAt }) => finishedAt)).toEqual(
    Array.from({ length: 30 }, (_, n) => 71 + n),
  );
});
