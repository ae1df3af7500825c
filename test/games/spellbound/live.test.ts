import * as v from 'valibot';
import { expect, test } from 'vitest';
import { roundOf } from '../../../src/core/play.ts';
import { roundSchema } from '../../../src/core/round-schema.ts';
import { rules } from '../../../src/games/spellbound/rules/game.ts';
import { liveRules } from '../../../src/games/spellbound/rules/live.ts';
import { matchesIn, matchRecord } from '../../../src/games/spellbound/rules/matches.ts';
import { wordIndex } from '../../../src/games/spellbound/words.ts';
import { tableFor } from '../../server/rooms/table.ts';

/** Ann leads by a long word to a short one. */
function match() {
  const data = { index: wordIndex, isWord: () => false, isBarred: () => false };
  const table = tableFor(liveRules, data, ['Ann', 'Bo'], { paired: true });
  const words = table.room.state.puzzle.answers.toSorted((a, b) => a.length - b.length);
  expect(table.view('Ann').letters).toBeUndefined();
  expect(table.move('Ann', { word: words[0] })).toBe('notNow');
  table.wait(3);
  table.move('Ann', { word: words.at(-1) });
  table.move('Bo', { word: words[0] });
  return { table, words };
}

/** Each side's outcome, which must be what their history makes of the round too. */
function outcomes({ results, faults }) {
  expect(faults).toEqual([]);
  return results.map(({ keepsake: { outcome, round } }) => {
    const kept = v.parse(roundSchema(rules), roundOf(rules, { ...round, key: 'k' }));
    expect(matchRecord(matchesIn([kept]))[outcome]).toBe(1);
    return outcome;
  });
}

test('a rival’s score and count show, and no word of theirs or the board’s until the end', () => {
  const { table, words } = match();
  const seenByBo = () => words.filter((word) => table.told('Bo').includes(`"${word}"`));
  expect(table.view('Bo').rival).toMatchObject({ count: 1, score: table.view('Ann').me.score });
  table.wait(180);
  expect(table.view('Bo').phase).toBe('bell');
  expect(table.move('Bo', { word: words[1] })).toBe('over');
  expect(seenByBo()).toEqual([words[0]]);
  table.move('Ann', { say: 'goOn' });
  table.wait(20);
  expect(seenByBo()).toEqual(words);
  expect(outcomes(table)).toEqual(['won', 'lost']);
});

test('when both go on there is no clock, and the final scores decide', () => {
  const { table, words } = match();
  table.wait(180);
  for (const by of ['Ann', 'Bo']) table.move(by, { say: 'goOn' });
  table.wait(3600);
  table.move('Ann', { say: 'stop' });
  expect(table.move('Ann', { word: words[1] })).toBe('over');
  for (const word of words.slice(-3)) expect(table.move('Bo', { word })).toBeNull();
  table.move('Bo', { say: 'stop' });
  expect(outcomes(table)).toEqual(['lost', 'won']);
});

test('the win can be taken from a rival who has left, or has been away for half a minute', () => {
  for (const go of [(table) => table.leave('Ann'), (table) => table.wait(1)]) {
    const { table } = match();
    table.away('Ann');
    table.wait(29);
    expect(table.move('Bo', { say: 'claim' })).toBe('notNow');
    go(table);
    expect(table.move('Bo', { say: 'claim' })).toBeNull();
    expect(outcomes(table)).toEqual(['lost', 'won']);
  }
});

test('leaving loses even to a rival who plays on, but not once the bell has gone', () => {
  const early = match().table;
  early.leave('Ann');
  early.wait(180);
  expect(outcomes(early)).toEqual(['lost', 'won']);
  const late = match().table;
  late.wait(180);
  late.leave('Ann');
  expect(outcomes(late)).toEqual(['won', 'lost']);
});
