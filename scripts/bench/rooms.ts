// Plays rooms of five at Ring, two moves a second from each player, on the built server, a bare
// WebSocket relay and boardgame.io. Each wave has new rooms. Needs Linux and `npm run build:server`.
// Usage: npx tsx scripts/bench/rooms.ts [--rooms 400] [--waves 5] [--seconds 15]
//          [--database postgres|embedded] [--no-boardgame]
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { startBoardgame } from './rooms/boardgame.ts';
import { play, type Sample, type Subject, type Table } from './rooms/load.ts';
import { cpuSecondsOf, megabytesOf } from './rooms/processes.ts';
import { startRelay } from './rooms/relay.ts';
import { startTessera } from './rooms/tessera.ts';
import { interleaved, ratio, spread } from './site/figures.ts';

// A pause to collect the load's own garbage would count as the server's delay.
setFlagsFromString('--heap-growing-percent=1000');

const OPENED_AT_ONCE = 10;

const { values } = parseArgs({
  options: {
    rooms: { type: 'string', default: '400' },
    waves: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '15' },
    database: { type: 'string', default: 'postgres' },
    'no-boardgame': { type: 'boolean' },
  },
});

async function inBatches<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const done: T[] = [];
  while (done.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - done.length);
    done.push(...(await Promise.all(Array.from({ length }, (_, n) => work(done.length + n)))));
  }
  return done;
}

async function wave(subject: Subject): Promise<Sample & { megabytes: number }> {
  const tables: Table[] = await inBatches(Number(values.rooms), subject.openTable);
  const cpuSeconds = (): number =>
    subject.processes().reduce((sum, pid) => sum + cpuSecondsOf(pid), 0);
  const sample = await play(tables, Number(values.seconds), cpuSeconds);
  const megabytes = megabytesOf(subject.processes()[0]!, 'VmRSS');
  const figures = Object.entries({ ...sample, megabytes, load: loadavg()[0]! });
  console.error(
    `${subject.name}: ${figures.map(([name, value]) => `${name} ${+value.toFixed(1)}`).join(', ')}`,
  );
  await inBatches(tables.length, (index) => tables[index]!.leave());
  return { ...sample, megabytes };
}

// So that an interrupted run ends its servers too.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const pair = [await startRelay(), await startTessera(values.database)];
const names = pair.map(({ name }) => name);
const samples = await interleaved(pair, Number(values.waves), wave);
const peak = megabytesOf(pair[1]!.processes()[0]!, 'VmHWM');
await Promise.all(pair.map((subject) => subject.stop()));

// It runs once and by itself: it keeps every match, and its backlog would spill into another's wave.
if (!values['no-boardgame']) {
  const boardgame = await startBoardgame();
  names.push(boardgame.name);
  samples.push([await wave(boardgame)]);
  await boardgame.stop();
}

const column = (subject: number, figure: keyof Sample | 'megabytes'): number[] =>
  samples[subject]!.map((sample) => sample[figure]);
console.table(
  names.map((server, n) => ({
    server,
    'moves a second': spread(column(n, 'movesASecond'), ''),
    p50: spread(column(n, 'p50'), ' ms', 1),
    p99: spread(column(n, 'p99'), ' ms', 1),
    'CPU a move': spread(column(n, 'cpuMicroseconds'), ' µs'),
    undelivered: column(n, 'undelivered').reduce((sum, count) => sum + count),
  })),
);
console.log(
  `CPU a move against the relay: ${ratio(column(1, 'cpuMicroseconds'), column(0, 'cpuMicroseconds'))}`,
);
console.log(`p99 against the relay: ${ratio(column(1, 'p99'), column(0, 'p99'))}`);
console.log(
  `Node's memory in each wave: ${column(1, 'megabytes').map(Math.round).join(', ')} MB; peak ${Math.round(peak)} MB`,
);
