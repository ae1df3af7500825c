import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../../maker/game-folder.ts';
import type { WordShape } from '../../maker/spelling.ts';
import { MAX_FILE_BYTES } from '../../maker/word-file/formats.ts';
import type { ReadOptions } from '../../maker/word-file/options.ts';
import { readWordFile, type WordFile } from '../../maker/word-file/word-file.ts';
import { describeRefusal } from './wording.ts';

/** Stops one byte past the limit of a word file, which is enough for the reader to refuse it. */
export async function readBytes(path: string, name: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new InputError(`There is no file ${name}.`);
    if (code === 'EISDIR') throw new InputError(`${name} is a folder, not a file of words.`);
    throw error;
  }
}

/** The words of a file, or an error in English. */
export async function readWords(
  bytes: Uint8Array,
  fileName: string,
  shape: WordShape,
  options: ReadOptions,
): Promise<WordFile> {
  const file = await readWordFile(bytes, shape, { ...options, fileName });
  if (!('refusal' in file)) return file;
  throw new InputError(`${fileName} ${describeRefusal(file.refusal, options.isOwnFile ?? false)}`);
}
