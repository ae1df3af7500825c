import { expose } from 'comlink';
import { createRanker, type Ranker } from '../rules/guesser/guesser.ts';
import { unpackModel } from '../rules/guesser/model.ts';
import type { Reading } from '../rules/guesser/reader.ts';

let ranker: Promise<Ranker>;

const service = {
  open(parts: Blob[]): void {
    const bytes = Promise.all(parts.map(async (part) => new Uint8Array(await part.arrayBuffer())));
    ranker = bytes.then((all) => createRanker(unpackModel(all)));
  },
  async consider(clue: string): Promise<Reading & { ranking: string[] }> {
    const { read, rank } = await ranker;
    return { ...read(clue), ranking: rank(clue) };
  },
};

export type Service = typeof service;

expose(service);
