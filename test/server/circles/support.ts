import { roundOf } from '../../../src/core/play.ts';
import { catalog, games } from '../../../src/features/circle/games.ts';
import { addResults } from '../../../src/features/circle/rules/changes.ts';
import { newCircle } from '../../../src/features/circle/rules/circle.ts';
import { liveLedger } from '../../../src/features/circle/rules/live.ts';
import { latestSeason, seasonTable } from '../../../src/features/circle/rules/season.ts';

export const HOURS = { zone: 'Europe/London', playFrom: 8, resultsFrom: 16 };

const MISSES = ['about', 'birch', 'dough', 'fifty', 'glyph', 'jumbo'];

export function daily(game, day, puzzle, moves, mark = {}) {
  const at = Date.parse(`${day}T10:00Z`);
  const turns = moves.map((move, n) => ({ id: `t${n}`, by: '', at: at + n, move, ...mark }));
  const { rules } = catalog.find(({ id }) => id === game);
  const round = roundOf(rules, { mode: 'daily', key: day, puzzle, turns, seenAt: at + 9 });
  return [`log/${game}/daily/${day}`, round];
}

/** A win in so many guesses, or with 7 a loss. */
export function word(day, guesses, mark) {
  const moves = [...MISSES.slice(0, guesses - 1), 'crane'].slice(0, 6);
  const puzzle = { answer: 'crane', tries: 6 };
  return daily(
    'word',
    day,
    puzzle,
    moves.map((guess, row) => ({ guess, row })),
    mark,
  );
}

const QUESTION = {
  text: 'How long?',
  unit: 'km',
  subject: '',
  source: '',
  answer: 40,
  low: 0,
  high: 100,
};

export const margin = (day, from, to) => daily('margin', day, QUESTION, [{ from, to }]);

export const pasted = (player, day, value, game = 'wordle') => ({
  player,
  game,
  day,
  value,
  batch: 1,
});

let made = 0;

/** A live circle that began on `start`, with `history` as its pasted results. */
export async function goLive(
  owner,
  start,
  { history = [], title = 'Club', name = 'Ada', hours = HOURS } = {},
) {
  const circle = addResults(newCircle(`local-${++made}`, title, start), history, 1);
  const { id } = await owner.ok('POST', '/circles', { circle, name, hours });
  const path = `/circles/${id}`;
  const { invite } = (await owner.ok('GET', path)).door;
  return {
    ...{ id, path, invite, circle },
    seenBy: (client) => client.ok('GET', path),
    async admit(client, as) {
      await client.ok('POST', '/circles/join', { key: { invite }, name: as });
      return client;
    },
  };
}

/** The season's table as the page would draw it from an answer. */
export function tableIn(view) {
  const ledger = liveLedger(view, games);
  return Object.fromEntries(
    seasonTable(ledger, latestSeason(ledger)).map((row) => [row.player, row.total]),
  );
}

export const refusal = async (call) => {
  const { status, body } = await call;
  return `${status} ${body.error}`;
};
