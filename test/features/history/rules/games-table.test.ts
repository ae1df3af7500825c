import { expect, it } from 'vitest';
import { toCsv } from '../../../../src/core/csv.ts';
import { gamesTable } from '../../../../src/features/history/rules/games-table.ts';
import { game } from '../fixtures/histories.ts';
import { site } from '../fixtures/site.ts';

it('lists games by date, keeps a name as text and spoils no open game', () => {
  const noonOn = (date) => new Date(2026, 2, date, 12).getTime();
  const rounds = [
    game('2026-03-09', 'stone', ['crane']),
    game('2026-03-01', 'maple', ['crane', 'maple'], {
      tags: ['hard', 'late'],
      startedAt: noonOn(20),
    }),
    game('tyclvo', 'maple', ['maple'], {
      mode: 'custom',
      puzzle: { answer: 'maple', from: '=1+1, "Z"' },
      startedAt: noonOn(4),
      finishedAt: noonOn(4),
    }),
    {
      ...game('2026-03-10', 'maple', ['maple']),
      game: 'margin',
      status: 'won',
      score: 81,
      outOf: 100,
    },
  ];
  expect(toCsv(gamesTable(rounds, site.catalog)).split('\r\n')).toEqual([
    '\ufeffdate,game,mode,number,result,guesses,score,out_of,answer,words,from,tags',
    '2026-03-01,word,daily,60,won,2,,,maple,crane maple,,hard late',
    `2026-03-04,word,custom,,won,1,,,maple,maple,"'=1+1, ""Z""",`,
    '2026-03-09,word,daily,68,playing,1,,,,crane,,',
    '2026-03-10,margin,daily,-265,won,,81,100,,,,',
    '',
  ]);
});
