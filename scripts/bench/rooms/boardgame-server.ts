// Ring's own rules and views on boardgame.io, in memory. Its folder is the first argument.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import * as v from 'valibot';
import { judge } from '../../../src/core/play.ts';
import { ringRoom } from '../../../src/games/ring/rules/room-game.ts';
import type { RingState } from '../../../src/games/ring/rules/state.ts';
import { SEATS } from './load.ts';

const require = createRequire(join(process.argv[2]!, 'package.json'));
const { Server } = require('./dist/cjs/server.js');
const { ActivePlayers, INVALID_MOVE } = require('./dist/cjs/core.js');
const { original, setAutoFreeze } = require('immer');
setAutoFreeze(false);

interface Context {
  G: RingState;
  playerID: string;
}

const bank = JSON.parse(readFileSync(process.argv[3]!, 'utf8'));
const players = Array.from({ length: SEATS }, (_, seat) => ({
  id: `${seat}`,
  name: `Player ${seat}`,
}));

function write({ G, playerID }: Context, offered: unknown): unknown {
  // The rules copy what they change, so they are spared the cost of immer's proxies.
  const state = original(G);
  const turn = { id: '', by: playerID, at: Date.now(), move: v.parse(ringRoom.move, offered) };
  return judge(ringRoom, state, turn, bank) ? INVALID_MOVE : ringRoom.apply(state, turn);
}

const ring = {
  name: 'ring',
  disableUndo: true,
  setup() {
    const deal = { seed: `${Math.random()}`, players, at: Date.now(), recent: [] };
    return ringRoom.start(ringRoom.setUp(bank, { ...deal, options: { size: SEATS, every: 0 } }));
  },
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { write: { move: write, client: false, ignoreStaleStateID: true } },
  playerView: ({ G, playerID }: Context) => ringRoom.view(G, playerID, Date.now()),
};

// Its own `run` would listen on every address.
const server = Server({ games: [ring], origins: [] }).app.server.listen(0, '127.0.0.1', () =>
  console.log(`Serving at http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);
