import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveBrand } from '../../../src/build/brand/load.ts';
import { addDays } from '../../../src/core/calendar.ts';
import { oddsOf, payoutOf } from '../../../src/features/shop/rules/book.ts';
import { GOODS, ITEMS } from '../../../src/features/shop/rules/goods.ts';
import {
  joinLines,
  purseOf,
  stampAfter,
  whyNotBuy,
} from '../../../src/features/shop/rules/ledger.ts';

const DAY = '2026-12-25';
const round = (back, more) => ({
  key: addDays(DAY, -back),
  status: 'won',
  score: 3,
  tags: [],
  ...more,
});
const wins = (count) => Array.from({ length: count }, (_, back) => round(back));
const buy = (item, at) => ({ id: `${item}${at}`, at, day: DAY, item, cost: GOODS[item].price });
const itemsIn = (lines) => lines.map(({ item }) => item);

test('a day earns for playing, more for a win, and nothing if it is late or untouched', () => {
  const marks = [
    {},
    { status: 'lost' },
    { status: 'playing' },
    { status: 'playing', score: 0 },
    { tags: ['late'] },
  ];
  expect(marks.map((mark) => purseOf([round(0, mark)], []).balance)).toEqual([10, 5, 5, 0, 0]);
});

test('pebbles that two devices spent apart go to the first purchase, and later play does not revive the second', () => {
  const lines = [buy('jade', 2), buy('river', 1)];
  const purse = purseOf(wins(7), lines);
  expect([purse.balance, itemsIn(purse.bought), itemsIn(purse.unpaid)]).toEqual([
    10,
    ['river'],
    ['jade'],
  ]);
  expect(purseOf([...wins(7), ...[-1, -2, -3].map((back) => round(back))], lines).balance).toBe(40);
});

test('one look is paid for once, and each star', () => {
  const purse = purseOf(wins(50), [
    buy('river', 1),
    buy('river', 2),
    buy('star', 3),
    buy('star', 4),
  ]);
  expect([purse.balance, itemsIn(purse.bought), purse.unpaid]).toEqual([
    40,
    ['river', 'star', 'star'],
    [],
  ]);
});

test('a wager stands against a purchase that the server had not seen, and pays once it is settled', () => {
  const wager = { id: 'w', at: 2, day: addDays(DAY, 1), cost: 50 };
  const paid = { ...wager, settled: { at: 9, payout: 125 } };
  expect([joinLines(wager, paid), joinLines(paid, wager)]).toEqual([paid, paid]);
  expect(purseOf(wins(7), [buy('river', 1), wager])).toMatchObject({ balance: 20, bought: [] });
  expect(purseOf(wins(7), [buy('river', 1), paid, buy('porphyry', 10)])).toMatchObject({
    balance: 25,
    bought: [{ item: 'porphyry' }],
  });
});

test('prestige takes four other looks as well as the pebbles', () => {
  const owned = ['river', 'jade', 'apprentice', 'star', 'mason'].map(buy);
  const why = (days, count, item) => whyNotBuy(purseOf(wins(days), owned.slice(0, count)), item);
  expect([why(400, 4, 'gilt'), why(100, 5, 'gilt'), why(400, 5, 'gilt')]).toEqual([
    'locked',
    'tooDear',
    undefined,
  ]);
  expect([why(400, 5, 'river'), why(400, 5, 'star')]).toEqual(['owned', undefined]);
});

test('whatever devices buy apart, with any clocks, they agree and never hold more than was earned', () => {
  const spree = fc.array(fc.tuple(fc.constantFrom(...ITEMS), fc.nat(9)), { maxLength: 8 });
  const property = fc.property(fc.nat(90), fc.array(spree, { maxLength: 3 }), (days, sprees) => {
    const lines = sprees.flatMap((wishes, device) => {
      const own = [];
      for (const [item, clock] of wishes) {
        const purse = purseOf(wins(days), own);
        const stamp = stampAfter(purse, addDays(DAY, -clock), clock);
        if (!whyNotBuy(purse, item))
          own.push({ ...buy(item), ...stamp, id: `${device}-${own.length}` });
      }
      expect(purseOf(wins(days), own).bought).toEqual(own);
      return own;
    });
    const purse = purseOf(wins(days), lines);
    expect(purseOf(wins(days), lines.toReversed())).toEqual(purse);
    expect(purse.bought.reduce((sum, { cost }) => sum + cost, purse.balance)).toBe(10 * days);
  });
  fc.assert(property, { seed: 17 });
});

test('the Book’s odds follow form, and a tie splits what it pays', () => {
  const board = (...sums) => sums.map((sum, at) => ({ player: 'abc'[at], sum }));
  const form = [board(9, 1), board(9, 1, 1), board(5, 5), board(9)];
  expect([oddsOf([], 3, 'a'), ...[...'abc'].map((player) => oddsOf(form, 3, player))]).toEqual([
    30, 17, 40, 60,
  ]);
  expect(form.map((day) => payoutOf(day, 'b', 10, 40))).toEqual([0, 0, 20, 10]);
  expect([payoutOf(form[0], 'a', 10, 17), payoutOf(form[0], null, 10, 17)]).toEqual([17, 10]);
});

test('an English game with a shelf has a shop, unless it says not', () => {
  const brands = [
    {},
    { features: { shop: false } },
    { games: [] },
    { language: 'es', games: ['margin'] },
  ];
  expect(brands.map((brand) => resolveBrand({ name: 'A', ...brand }).features.shop)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
