import { wrap } from 'comlink';
import { brand } from 'virtual:brand';
import type { ReadOptions } from '../../../maker/word-file/options.ts';
import type { readWordFile } from '../../../maker/word-file/word-file.ts';
import { LONGEST, SHORTEST } from '../rules/lengths.ts';

type Reader = (
  input: Uint8Array | string,
  options?: ReadOptions,
) => ReturnType<typeof readWordFile>;

/** A pack has no use for a list's dates, so their order is never asked. */
const USUAL: ReadOptions = { besideWord: 'hint', dateOrder: 'day-first' };

/** The command's own reader, in a worker that starts on first use and ends with the screen. */
export function createReader(signal: AbortSignal): Reader {
  let worker: Worker | undefined;
  signal.addEventListener('abort', () => worker?.terminate());
  const shape = { language: brand.language, wordLength: SHORTEST, maxWordLength: LONGEST };
  return (input, options) =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('error', () => reject((worker = undefined)), { once: true });
      wrap<typeof readWordFile>(worker)(input, shape, { ...USUAL, ...options }).then(
        resolve,
        reject,
      );
    });
}
