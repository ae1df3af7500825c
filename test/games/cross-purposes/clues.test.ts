import { expect, test } from 'vitest';
import { faultsOf, validate } from '../../../scripts/cross-purposes/validate.ts';
import { bank } from '../../../src/games/cross-purposes/bank.ts';
import entry from '../../../src/games/cross-purposes/entry.ts';
import { deviceOf, DEVICES, piecesOf } from '../../../src/games/cross-purposes/rules/clue.ts';
import { EXAMPLES } from '../../../src/games/cross-purposes/rules/examples.ts';
import { workingOf } from '../../../src/games/cross-purposes/rules/working.ts';
import { monthlyDigests } from '../hunt/validation.ts';

const deviceIn = ({ parse }) => deviceOf(piecesOf(parse));

test('every clue and example passes the validator, and there is a year of days', () => {
  expect(validate([...bank.daily, ...bank.practice, ...Object.values(EXAMPLES)])).toEqual([]);
  expect(bank.daily.length).toBeGreaterThanOrEqual(365);
});

test('each device has its example and a month of days, and none falls twice running', () => {
  const days = bank.daily.map(deviceIn);
  for (const device of DEVICES) {
    expect(deviceIn(EXAMPLES[device])).toBe(device);
    expect(days.filter((each) => each === device).length).toBeGreaterThanOrEqual(30);
  }
  expect(days.filter((device, at) => device === days[at + 1])).toEqual([]);
});

test('days keep their clues', () =>
  expect(monthlyDigests(entry, bank.daily)).toMatchFileSnapshot('fixtures/released.txt'));

test.each([
  ['lemon', '{Squashed|anagram} {melons|as} is {fruit|def}', 'does not make'],
  ['lemon', '{Squashed|anagram} {gourd|=melon} is {fruit|def}', 'not in view'],
  ['lemon', '{Squashed|anagram} ripe {melon|as} is {fruit|def}', 'unexplained'],
  ['lemon', '{Squashed|anagram} {melon|as} is very {sour|def}', 'unexplained'],
  ['lemon', '{Squashed|anagram} {fruit|def} {melon|as}', 'definition at one end'],
  ['lemon', '{Squashed|mix} {melon|as} is {fruit|def}', 'unknown role'],
  ['otter', '{Swimmer|def} {in|hidden} {very hot terrace|as}', 'word to spare'],
  ['otter', '{Swimmer|def} {in|hidden} {hot ter|as}', 'does not make'],
  ['beard', '{Poet|=bard} {in|inside} {energy|=e} for {whiskers|def}', 'does not make'],
  ['beard', '{Poet|=bard} {saves|around} {elephant|=e} for {whiskers|def}', 'abbreviation'],
  ['beard', '{Saving|around} {poet|=bard} {energy|=e} for {whiskers|def}', 'out of place'],
  ['carpet', '{Animal|=pet} {vehicle|=car} for {rug|def}', 'does not make'],
  ['carpet', '{Fish|=carp} {film|=et} for {carpets|def}', 'shows its answer'],
  ['reward', '{Prize|def} {artist|=drawer} {back|reverse} {badly|anagram}', 'mixes devices'],
  ['plane', '{Jet|def} from {world|=planet} {beheaded|head}', 'does not make'],
  ['plant', '{Herb|def} from {world|=planet} {gutted|heart}', 'does not make'],
  ['light', '{Lamp|def}', 'definition at one end'],
])('the validator refuses %s as %s', (answer, parse, fault) => {
  expect(faultsOf({ answer, parse }).join()).toContain(fault);
});

test('the working says where each letter goes, and which are spare', () => {
  const places = (device) => workingOf(EXAMPLES[device]).map(({ place }) => place);
  expect(places('anagram')).toEqual([2, 1, 0, 3, 4]);
  expect(places('container')).toEqual([0, 2, 3, 4, 1]);
  expect(places('deletion')).toEqual([0, 1, 2, 3, 4, -1, -1]);
  expect(places('double')).toEqual([]);
});
