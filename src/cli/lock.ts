// One writing command at a time in a game folder. A claim lasts as long as its process: a lock
// kept fresh by a timer would lapse during the seconds in which a long import never yields.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt } from '../core/attempt.ts';
import { InputError } from '../maker/game-folder.ts';
import type { Context } from './context.ts';
import { discard, discardOnExit, recoverLeftovers } from './write-files.ts';

const CLAIM = /^\.tessera-lock-(\d+)$/;
const PATIENCE_MS = 120_000;

/** The folders in which this process has a claim. */
const claimed = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
  // In a container, nothing may ever collect a process that was killed.
  return !attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8'))?.includes(') Z ');
}

/** Another running command's claim. Those of dead ones are cleared away. */
function rivalClaim(dir: string): string | undefined {
  return readdirSync(dir).find((name) => {
    const pid = Number(CLAIM.exec(name)?.[1] ?? process.pid);
    if (pid === process.pid) return false;
    if (isRunning(pid)) return true;
    discard(join(dir, name));
    return false;
  });
}

/** Each claims first and looks second, so two can both step back but never both go on. */
async function takeLock({ dir, print }: Context): Promise<() => void> {
  const own = `.tessera-lock-${process.pid}`;
  const deadline = Date.now() + PATIENCE_MS;
  for (let round = 0; ; round++) {
    let rival: string | undefined = own;
    if (!claimed.has(dir)) {
      writeFileSync(join(dir, own), '');
      const withdraw = discardOnExit(join(dir, own));
      rival = rivalClaim(dir);
      if (!rival) {
        claimed.add(dir);
        return () => {
          claimed.delete(dir);
          withdraw();
        };
      }
      withdraw();
    }
    if (Date.now() > deadline) {
      throw new InputError(
        `Another command is still changing this game. If none is running, delete ${rival}.`,
      );
    }
    if (round === 5) print('Waiting for another command that is changing this game…');
    await sleep(50 + Math.random() * 150);
  }
}

/** Runs `change` when no other command is changing the game, and after clearing up any killed one. */
export async function whileLocked(context: Context, change: () => Promise<void>): Promise<void> {
  // Outside a game folder the command has its own message.
  if (!existsSync(join(context.dir, 'brand.json'))) return change();
  const release = await takeLock(context);
  try {
    for (const folder of ['.', 'words']) recoverLeftovers(join(context.dir, folder));
    await change();
  } finally {
    release();
  }
}
