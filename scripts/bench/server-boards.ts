// A judged guess beside a bare handler, and the boards at two sizes. Needs `npm run build:server`.
import { rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { MISSES } from '../built-site.ts';
import { Client } from '../server/client.ts';
import { newDataFolder } from '../server/data-folder.ts';
import { postgresPrograms, startPostgres } from '../server/postgres.ts';
import { spawnServer, type ServerProcess } from '../server/process.ts';
import { seed, type Place } from './boards/seed.ts';
import { interleaved, median, ratio, spread } from './site/figures.ts';

const SIZES = [10_000, 100_000];
const RUNS = 11;
const GAMES_A_RUN = 160;
const READS_A_RUN = 30;
const CONNECTIONS = 16;
const WORD = 'maple';
const GAME = [...MISSES.slice(0, 3), WORD];
const BARE = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'boards/bare.ts')];

interface Subject {
  url: string;
  cookieOf(player: number): string;
  placed: number;
  isBare?: boolean;
}

interface Answer {
  status?: string;
  players?: number;
  rows?: { isMe?: boolean }[];
}

const agent = new Agent({ keepAlive: true });

/** Lighter than `fetch`, whose own cost would bring any two subjects closer together. */
const call = (
  { url, cookieOf }: Subject,
  player: number,
  path: string,
  body?: object,
): Promise<Answer> =>
  new Promise((resolve, reject) => {
    const headers = { cookie: cookieOf(player), 'content-type': 'application/json' };
    request(`${url}api${path}`, { agent, headers, method: body ? 'POST' : 'GET' }, (response) =>
      response.statusCode === 200
        ? resolve(json(response) as Promise<Answer>)
        : reject(new Error(`${path} gave ${response.statusCode}.`)),
    )
      .on('error', reject)
      .end(JSON.stringify(body));
  });

/** Guesses a second. Each game is a new player's, and its win enters the standings. */
async function guessRate(subject: Subject, firstPlayer: number): Promise<number> {
  let begun = 0;
  async function playOn(): Promise<void> {
    while (begun < GAMES_A_RUN) {
      const player = firstPlayer + begun++;
      for (const [row, guess] of GAME.entries()) {
        const game = await call(subject, player, '/ranked/guess', {
          guess,
          earlier: GAME.slice(0, row),
        });
        if (!subject.isBare && game.rows?.length !== row + 1)
          throw new Error('A guess was not kept.');
      }
    }
  }
  const started = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, playOn));
  return (GAMES_A_RUN * GAME.length * 1000) / (performance.now() - started);
}

/** The median time to read a table with one's own place in it, over players from all through it. */
async function readTime(subject: Subject, path: string): Promise<number> {
  const times: number[] = [];
  while (times.length < READS_A_RUN) {
    const started = performance.now();
    const table = await call(subject, 1 + Math.floor(Math.random() * subject.placed), path);
    times.push(performance.now() - started);
    if (table.players !== subject.placed || !table.rows!.some(({ isMe }) => isMe))
      throw new Error('The table is not whole.');
  }
  return median(times);
}

/** `forBare` gives the bare handler its database, from that of the server that it is set beside. */
async function measure(
  name: string,
  newPlace: () => Promise<Place>,
  forBare: (place: Place) => Promise<Place>,
): Promise<void> {
  const running: ServerProcess[] = [];
  async function start(placed: number): Promise<Subject & { place: Place }> {
    const place = await newPlace();
    const valueOf = await seed(place, { placed, fresh: GAMES_A_RUN * (RUNS + 1), word: WORD });
    running.push(await spawnServer({ ...place, RATE_FACTOR: '1000' }));
    const { url } = running.at(-1)!;
    const { components } = await new Client(url).ok('GET', '/openapi.json');
    const cookieOf = (player: number): string =>
      `${components.securitySchemes.session.name}=${valueOf(player)}`;
    return { url, place, placed, cookieOf };
  }
  try {
    const [small, large] = [await start(SIZES[0]!), await start(SIZES[1]!)];
    console.log(name);
    for (const path of ['/board', '/ranked/standings']) {
      const [few, many] = await interleaved([small, large], RUNS, (subject) =>
        readTime(subject, path),
      );
      console.log(
        `  ${path} at ${SIZES.join(' and ')} players: ${spread(few!, ' ms', 2)}, ${spread(many!, ' ms', 2)}`,
      );
      console.log(`    ${ratio(many!, few!)}; the target is at most 2x`);
    }
    running.push(await spawnServer(await forBare(large.place), BARE));
    const bare = { ...large, url: running.at(-1)!.url, isBare: true };
    let played = 0;
    const [floor, judged] = await interleaved<Subject, number>([bare, large], RUNS, (subject) =>
      guessRate(subject, large.placed + 1 + (subject.isBare ? 0 : played++ * GAMES_A_RUN)),
    );
    console.log(`  bare and judged guesses: ${spread(floor!, '/s')}, ${spread(judged!, '/s')}`);
    console.log(`    ${ratio(judged!, floor!)}; the target is at least 0.33x`);
  } finally {
    await Promise.all(running.map((server) => server.kill()));
  }
}

const folders: string[] = [];
async function newFolder(): Promise<Place> {
  folders.push(await newDataFolder());
  return { DATA_DIR: folders.at(-1)! };
}

// Two processes cannot share an embedded database, so there the bare handler has one of its own.
await measure('embedded', newFolder, newFolder).finally(() =>
  folders.forEach((folder) => rmSync(folder, { recursive: true })),
);
if (postgresPrograms) {
  const postgres = await startPostgres({ syncsToDisk: true });
  const newDatabase = async (): Promise<Place> => ({ DATABASE_URL: await postgres.newDatabase() });
  await measure('PostgreSQL', newDatabase, async (place) => place).finally(postgres.remove);
}
agent.destroy();
