import { wrap, type Remote } from 'comlink';
import { brand } from 'virtual:brand';
import type { ReadOptions } from '../../../maker/word-file/options.ts';
import type { readWordFile } from '../../../maker/word-file/word-file.ts';
import { LONGEST, SHORTEST } from '../rules/lengths.ts';

type Read = typeof readWordFile;
type Reader = (input: Uint8Array | string, options?: ReadOptions) => ReturnType<Read>;

/** A pack has no use for a list's dates, so their order is never asked. */
const USUAL: ReadOptions = { besideWord: 'hint', dateOrder: 'day-first' };

const SHAPE = { language: brand.language, wordLength: SHORTEST, maxWordLength: LONGEST };

/** The command's own reader, in a worker that starts on first use and ends with the screen. */
export function createReader(signal: AbortSignal): Reader {
  // The proxy is kept: once it is collected, Comlink stops the worker from answering.
  let running: { read: Remote<Read>; failed: Promise<never> } | undefined;

  function start(): NonNullable<typeof running> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    signal.addEventListener('abort', () => worker.terminate());
    const failed = new Promise<never>((_, reject) => {
      worker.onerror = ({ message }) => {
        running = undefined;
        reject(new Error(message));
      };
    });
    return { read: wrap<Read>(worker), failed };
  }

  return async (input, options) => {
    const { read, failed } = (running ??= start());
    return Promise.race([read(input, SHAPE, { ...USUAL, ...options }), failed]);
  };
}
