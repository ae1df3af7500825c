import { expect, it } from 'vitest';
import { readPastedLink } from '../../../../src/features/history/rules/pasted-link.ts';
import { fixture } from '../fixtures/histories.ts';

const HOME = 'https://example.org/tessera/';
const read = (text) => readPastedLink(text, [HOME, 'http://localhost:4173/#/history']);

it.each([
  [`${HOME}#/p/tyclvo.TWFyYQ`, '#/p/tyclvo.TWFyYQ'],
  [`Try this one (${HOME}#/p/tyclvo)!`, '#/p/tyclvo'],
  [`<${HOME}index.html?fbclid=1#/circle/join/abcz>`, '#/circle/join/abcz'],
  ['\u200eExample.org/tessera#/day/12\u200e', '#/day/12'],
  ['http://localhost:4173/#/games/spellbound', '#/games/spellbound'],
  [' #/p/tyclvo\nthanks', '#/p/tyclvo'],
  [`Tessera 359 3/6\n\n${HOME}`, '#/'],
  [`${HOME} and https://example.com/#/p/other and ${HOME}#/p/tyclvo`, '#/p/tyclvo'],
  ['https://old.example.com/#/history/take/abcz', '#/history/take/abcz'],
])('finds the route in %j', (text, route) => {
  expect(read(text)).toEqual({ route });
});

it('joins a link that a mail program wrapped', () => {
  const route = `#/history/take/${fixture('link-v1.txt').toString().trim()}`;
  for (const width of [64, 72, 76, 78]) {
    const lines = (HOME + route).match(new RegExp(`.{1,${width}}`, 'g'));
    expect(read(`Here:\r\n${lines.join('\r\n')}\r\nBye`)).toEqual({ route });
  }
});

it.each([
  ['', 'noLink'],
  ['see you at 8 #wordnerd', 'noLink'],
  ['https://example.org/sprout/#/p/tyclvo', 'otherSite'],
  ['https://example.org.example.com/tessera/', 'otherSite'],
])('refuses %j', (text, fault) => {
  expect(read(text)).toEqual({ fault });
});
