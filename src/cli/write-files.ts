import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { FileTexts } from '../build/words/list-texts.ts';

/** A hidden name beside `path`: on the same disk, so that renaming it is one step. */
export const stagingPath = (path: string, use = 'new'): string =>
  join(dirname(path), `.tessera-${use}-${process.pid}-${basename(path)}`);

export const discard = (path: string): void => rmSync(path, { recursive: true, force: true });

/**
 * Writes all of the files or none. `staged` are paths whose replacements already wait at their
 * `stagingPath`. It is synchronous, so no signal handler can run halfway through.
 */
export function writeFiles(dir: string, texts: FileTexts, staged: string[] = []): void {
  const undoSteps: (() => void)[] = [];
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undoSteps.push(() => renameSync(to, from));
  };
  const paths = [...texts.keys(), ...staged].map((name) => join(dir, name));
  try {
    for (const [name, text] of texts) {
      const path = stagingPath(join(dir, name));
      const newFolder = mkdirSync(dirname(path), { recursive: true });
      undoSteps.push(() => discard(newFolder ?? path));
      writeFileSync(path, text);
    }
    for (const path of paths) {
      if (existsSync(path)) move(path, stagingPath(path, 'old'));
      move(stagingPath(path), path);
    }
  } catch (error) {
    for (const undo of undoSteps.reverse()) undo();
    throw error;
  }
  for (const path of paths) discard(stagingPath(path, 'old'));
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
