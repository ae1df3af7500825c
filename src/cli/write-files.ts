import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt } from '../core/attempt.ts';

const LEFTOVER = /^\.tessera-(new|old)-\d+-(.+)$/;

/** A hidden name beside `path`: on the same disk, so that renaming it is one step. */
export const stagingPath = (path: string, use = 'new'): string =>
  join(dirname(path), `.tessera-${use}-${process.pid}-${basename(path)}`);

/** Tidying never fails a command: an old `dist/` may be another user's to delete. */
export const discard = (path: string): void =>
  attempt(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));

function stage(path: string, contents: string | Uint8Array): void {
  writeFileSync(stagingPath(path), contents, { flush: true });
}

/** One rename, so that there is no moment without the file. Returns how to undo it. */
function replaceFile(path: string): () => void {
  const before = existsSync(path) && readFileSync(path);
  renameSync(stagingPath(path), path);
  return () => {
    if (!before) return discard(path);
    stage(path, before);
    renameSync(stagingPath(path), path);
  };
}

/**
 * Writes all of the files or none. `staged` are folders whose replacements already wait at their
 * `stagingPath`. It is synchronous, so no signal handler can run halfway through.
 */
export function writeFiles(
  dir: string,
  texts: ReadonlyMap<string, string | Uint8Array>,
  staged: string[] = [],
): void {
  const undoSteps: (() => void)[] = [];
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undoSteps.push(() => renameSync(to, from));
  };
  const folders = staged.map((name) => join(dir, name));
  try {
    for (const [name, text] of texts) {
      const path = join(dir, name);
      const newFolder = mkdirSync(dirname(path), { recursive: true });
      undoSteps.push(() => discard(newFolder ?? stagingPath(path)));
      stage(path, text);
    }
    for (const name of texts.keys()) undoSteps.push(replaceFile(join(dir, name)));
    // No rename replaces a folder, so `restoreMissing` covers the moment between these two.
    for (const path of folders) {
      if (existsSync(path)) move(path, stagingPath(path, 'old'));
      move(stagingPath(path), path);
    }
  } catch (error) {
    for (const undo of undoSteps.reverse()) undo();
    throw error;
  }
  for (const path of folders) discard(stagingPath(path, 'old'));
}

const leftoversIn = (folder: string): RegExpExecArray[] =>
  (attempt(() => readdirSync(folder)) ?? [])
    .map((name) => LEFTOVER.exec(name))
    .filter((match) => match !== null);

/** Puts back what a killed command had moved aside and not yet replaced. */
export function restoreMissing(folder: string): void {
  for (const [leftover, use, name] of leftoversIn(folder)) {
    const path = join(folder, name!);
    if (use === 'old' && !existsSync(path)) renameSync(join(folder, leftover), path);
  }
}

/** Clears up after a killed command. Only the holder of the folder's lock may. */
export function recoverLeftovers(folder: string): void {
  restoreMissing(folder);
  for (const [leftover] of leftoversIn(folder)) discard(join(folder, leftover));
}

/** Sees that `path` goes even after Ctrl+C. The result discards it now. */
export function discardOnExit(path: string): () => void {
  const cleanUp = (): void => {
    process.off('exit', cleanUp);
    discard(path);
  };
  process.on('exit', cleanUp);
  return cleanUp;
}
