import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { NAME_LIMIT } from '../../../../src/core/names.ts';
import { roundSchema } from '../../../../src/core/round-schema.ts';
import { readFormat0 } from '../../../../src/games/word/rules/format-0.ts';
import { rules } from '../../../../src/games/word/rules/game.ts';
import {
  decodeLink,
  encodeLink,
  ENGLISH_FIVE,
  HINT_LIMIT,
} from '../../../../src/games/word/rules/puzzle-link.ts';
import { damaged, mutationsOf } from '../../../store/mutations.ts';

const STATE = readFileSync(new URL('../fixtures/word-guess-v1.json', import.meta.url), 'utf8');

test('any text is a damaged link, or a puzzle that can be played and sent on', () => {
  const link = encodeLink(
    { word: 'maple', from: 'Zoë 🎉', hint: 'A tree, or a syrup' },
    ENGLISH_FIVE,
  );
  const punctuation = fc.string({ unit: fc.constantFrom(...'.%?&#=-_) Aa0İß\u0301\ud800') });
  const base64 = fc
    .uint8Array({ maxLength: 120 })
    .map((bytes) => Buffer.from(bytes).toString('base64url'));
  const names = fc
    .string({ unit: 'binary', maxLength: 30 })
    .map((text) => Buffer.from(text).toString('base64url'));
  const links = fc.oneof(
    fc.string({ unit: 'binary' }),
    damaged(link),
    damaged(link, punctuation),
    fc.tuple(names, base64).map((parts) => `tyclvo.${parts.join('.')}`),
    fc.tuple(punctuation, fc.nat(100_000)).map(([part, times]) => `tyclvo.${part.repeat(times)}a`),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(links, (text) => {
      const puzzle = decodeLink(text, ENGLISH_FIVE);
      outcomes.add(puzzle && Object.keys(puzzle).join());
      if (!puzzle) return;
      const { word, from = '', hint = '' } = puzzle;
      expect(word).toMatch(/^[a-z]{5}$/);
      expect([...from].length).toBeLessThanOrEqual(NAME_LIMIT);
      expect([...hint].length).toBeLessThanOrEqual(HINT_LIMIT);
      expect(from + hint).not.toMatch(/[\p{Cc}\u202a-\u202e]/u);
      expect(decodeLink(encodeLink(puzzle, ENGLISH_FIVE), ENGLISH_FIVE)).toEqual(puzzle);
    }),
    { seed: 21, numRuns: 4000 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining([null, 'word', 'word,from,hint']));
});

test('any text is damaged state, or sound games with a count of the rest', () => {
  const texts = fc.oneof(fc.json(), damaged(STATE), {
    weight: 4,
    arbitrary: mutationsOf(JSON.parse(STATE)).map((state) => JSON.stringify(state) ?? ''),
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(texts, (text) => {
      const state = readFormat0(text, { ...ENGLISH_FIVE, tries: 6 });
      outcomes.add(state === 'damaged' ? state : state.unread > 0 ? 'partly read' : 'read');
      if (state === 'damaged') return;
      const { games = [], puzzles = [] } = JSON.parse(text);
      const real = games.filter((game) => game?.sample !== true);
      expect(state.rounds.length + state.puzzles.length + state.unread).toBe(
        real.length + puzzles.length,
      );
      for (const round of state.rounds) expect(v.is(roundSchema(rules), round)).toBe(true);
      for (const { code, word } of state.puzzles)
        expect(decodeLink(code, ENGLISH_FIVE).word).toBe(word);
    }),
    { seed: 22, numRuns: 2500 },
  );
  expect([...outcomes].sort()).toEqual(['damaged', 'partly read', 'read']);
});

test('a game saved between its last guess and its result is finished', () => {
  const game = {
    mode: 'daily',
    key: '2026-12-25',
    answer: 'maple',
    guesses: ['maple'],
    status: 'playing',
  };
  const { rounds } = readFormat0(JSON.stringify({ games: [game] }), { ...ENGLISH_FIVE, tries: 6 });
  expect(rounds).toMatchObject([{ status: 'won', score: 1 }]);
});
