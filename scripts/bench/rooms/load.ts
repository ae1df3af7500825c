import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../../src/core/random.ts';
import { EMPTY, PENCILLED } from '../../../src/games/ring/rules/state.ts';
import { quantile } from '../site/figures.ts';

export const SEATS = 5;
const MOVE_MS = 500;
const WARM_UP_MS = 3000;
/** A move that has not reached everyone by then counts as never having. */
const PATIENCE_MS = 8000;

export interface Write {
  do: 'write';
  board: number;
  cell: number;
  letter: string;
}

/** Five connected players in a game of Ring. Player `n` holds board `n`. */
export interface Table {
  /** Which cells of each board are filled, as the game began. */
  shapes: readonly string[];
  send(seat: number, move: Write): void;
  /** Set by the load. Called with what a player now sees, each time that they hear from the server. */
  onSeen?(seat: number, shapes: readonly string[]): void;
  leave(): Promise<unknown>;
}

export interface Subject {
  name: string;
  /** The server's process, and then any of its database's. */
  processes(): number[];
  openTable(index: number): Promise<Table>;
  stop(): Promise<unknown>;
}

export interface Sample {
  movesASecond: number;
  p50: number;
  p99: number;
  cpuMicroseconds: number;
  undelivered: number;
}

interface InFlight {
  move: Write;
  sentAt: number;
  isCounted: boolean;
  /** One bit for each player who is yet to see it. */
  unseen: number;
}

/**
 * Each player fills their board cell by cell and then rubs it out, so that every move changes what
 * all five see. A move's latency runs from its sending until the last of them has seen it.
 */
export async function play(
  tables: Table[],
  seconds: number,
  cpuSeconds: () => number,
): Promise<Sample> {
  const random = seededRandom('rooms');
  const latencies: number[] = [];
  let [isCounting, counted] = [false, 0];

  const players = tables.flatMap((table) => {
    let inFlight: InFlight[] = [];
    table.onSeen = (seat, shapes) => {
      for (const sent of inFlight) {
        const { board, cell, letter } = sent.move;
        if (shapes[board]![cell] !== (letter ? PENCILLED : EMPTY)) continue;
        sent.unseen &= ~(1 << seat);
        if (!sent.unseen && sent.isCounted) latencies.push(performance.now() - sent.sentAt);
      }
      inFlight = inFlight.filter(({ unseen }) => unseen);
    };
    return table.shapes.map((shape, board) => {
      const cells = [...shape].flatMap((mark, cell) => (mark === EMPTY ? cell : []));
      let made = 0;
      function act(): void {
        const letter = Math.floor(made / cells.length) % 2 ? '' : 'q';
        const move: Write = { do: 'write', board, cell: cells[made++ % cells.length]!, letter };
        inFlight.push({
          move,
          sentAt: performance.now(),
          isCounted: isCounting,
          unseen: 2 ** SEATS - 1,
        });
        counted += Number(isCounting);
        table.send(board, move);
      }
      return { act, phase: random() * MOVE_MS };
    });
  });
  players.sort((a, b) => a.phase - b.phase);

  const began = performance.now();
  let next = 0;
  const dueAt = (turn: number): number =>
    began + Math.floor(turn / players.length) * MOVE_MS + players[turn % players.length]!.phase;
  // On a machine that cannot keep up, late moves are left out, and the rate that is reported falls.
  const timer = setInterval(() => {
    for (const now = performance.now(); dueAt(next) <= now; next++)
      if (now - dueAt(next) < MOVE_MS) players[next % players.length]!.act();
  }, 1);

  await sleep(WARM_UP_MS);
  const cpuBefore = cpuSeconds();
  const countedFrom = performance.now();
  isCounting = true;
  await sleep(1000 * seconds);
  clearInterval(timer);
  const movesASecond = (1000 * counted) / (performance.now() - countedFrom);
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (latencies.length < counted && performance.now() < giveUpAt) await sleep(20);
  return {
    movesASecond,
    p50: quantile(latencies, 0.5),
    p99: quantile(latencies, 0.99),
    // A server that has fallen behind is charged only for the moves that it delivered.
    cpuMicroseconds: (1e6 * (cpuSeconds() - cpuBefore)) / latencies.length,
    undelivered: counted - latencies.length,
  };
}
