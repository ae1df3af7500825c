import { expect, test } from 'vitest';
import { clicksIn } from '../../../scripts/sidetrack/graph.ts';
import { validate } from '../../../scripts/sidetrack/validate.ts';
import { resolveBrand } from '../../../src/build/brand/load.ts';
import { gameOrigins } from '../../../src/build/shelf.ts';
import entry from '../../../src/games/sidetrack/entry.ts';
import { pairs } from '../../../src/games/sidetrack/pairs.ts';
import { monthlyDigests } from '../hunt/validation.ts';

test('the pairs pass the validator', () => expect(validate(pairs)).toEqual([]));

test('days keep their pairs', () =>
  expect(monthlyDigests(entry, pairs.daily)).toMatchFileSnapshot('fixtures/released.txt'));

test('the validator finds each kind of fault', () => {
  const way = ['Lion', 'Tea', 'Rome', 'Moon', 'Chess', 'Paper'];
  const clicks = clicksIn(way.slice(1).map((to, at) => [way[at], to]));
  const faultsIn = (...daily) => validate({ daily, practice: [] }, clicks).slice(1).join();
  expect(faultsIn(['Lion', 'Rome'], ['Tea', 'Paper'])).toBe('');
  for (const pair of [
    ['Lion', 'Tea'],
    ['Lion', 'Paper'],
    ['Rome', 'Lion'],
  ])
    expect(faultsIn(pair)).toContain('two to four');
  expect(faultsIn(['Lion', 'Rome'], ['Lion', 'Moon'])).toContain('too soon');
  expect(faultsIn(['Lion', 'Rome'], ['Rome', 'Lion'])).toContain('twice');
  expect(faultsIn(['Lion', 'Tiger'])).toContain('one subject');
  expect(faultsIn(['Lion', 'Nowhere'])).toContain('list of articles');
});

const withWiki = (wiki, games = ['sidetrack']) => resolveBrand({ name: 'A', games, wiki });

test('a brand names its wiki, and only a brand with the game may reach one', () => {
  const own = { api: 'https://wiki.example.org/api.php', pairs: [['Peat_bog ', 'Moss']] };
  expect(withWiki(own).wiki).toEqual({
    ...own,
    name: 'wiki.example.org',
    pairs: [['Peat bog', 'Moss']],
  });
  expect(gameOrigins(withWiki(own))).toEqual(['https://wiki.example.org']);
  expect(gameOrigins(withWiki(own, ['margin']))).toEqual([]);
});

test.each([
  [{ api: 'https://wiki.example.org/api.php' }, '"wiki.pairs" is missing'],
  [{ api: 'http://wiki.example.org/api.php', pairs: [['A', 'B']] }, 'wiki.api is'],
  [{ api: 'https://a.org;script-src */api.php', pairs: [['A', 'B']] }, 'wiki.api is'],
  [{ pairs: [['A']] }, 'a start and a target'],
  [{ pairs: [['A', 'A']] }, 'ends where it starts'],
  [{ pairs: [['A', 'https://a.org/wiki/B']] }, 'not an article'],
])('%j is refused', (wiki, reason) => expect(() => withWiki(wiki)).toThrow(reason));
