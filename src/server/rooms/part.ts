import { games as brandGames } from 'virtual:brand';
import type { Part, Services } from '../part.ts';
import { hopChecker } from '../sidetrack/hops.ts';
import { challengeRoutes } from './challenges.ts';
import { createEngine } from './engine.ts';
import { hostedGames } from './games.ts';
import { CHANNEL, roomLog } from './log.ts';
import { matchRoutes } from './matches.ts';
import { roomRoutes } from './routes.ts';
import { roomSocket } from './socket.ts';
import { sweep } from './sweep.ts';

export async function roomsPart(services: Services): Promise<Part> {
  const { db, log, now } = services;
  const hops = brandGames.includes('sidetrack') ? await hopChecker(services) : undefined;
  const games = hostedGames(hops?.data);
  const onFault = (err: unknown): void => log.error({ err }, 'room failed');
  const engine = createEngine({ log: roomLog(db.sql), games, now, onFault });
  await db.listen(CHANNEL, engine.hear);
  const hosting = { ...services, engine, games };
  return {
    routes: [
      ...[roomRoutes, matchRoutes, challengeRoutes].flatMap((routes) => routes(hosting)),
      ...(hops ? [hops.route] : []),
    ],
    sockets: [roomSocket(hosting)],
    tick: () => sweep(hosting),
    stop: engine.close,
  };
}
