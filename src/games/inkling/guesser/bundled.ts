import { createRanker, type Ranker } from '../rules/guesser/guesser.ts';
import { unpackModel } from '../rules/guesser/model.ts';

/** The model's parts as data addresses, for the package and the server, which serve no files. */
const parts = import.meta.glob<string>('../data/guesser-*.bin', {
  query: '?url&inline',
  import: 'default',
  eager: true,
});

const bytesAt = async (url: string): Promise<Uint8Array> =>
  new Uint8Array(await (await fetch(url)).arrayBuffer());

export const loadRanker = async (): Promise<Ranker> =>
  createRanker(unpackModel(await Promise.all(Object.values(parts).map(bytesAt))));
