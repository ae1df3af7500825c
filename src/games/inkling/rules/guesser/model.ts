import { strFromU8, strToU8 } from 'fflate';

/** A small network that turns a word's evidence into a vote. A unit is its weights and a bias. */
export interface Network {
  hidden: number[][];
  output: number[];
  /** The vote of two neighbouring words that a description also has side by side. */
  pair: number;
}

export interface PoolWord {
  word: string;
  /** Its description, as phrases of places in the vocabulary, the most obvious first. */
  phrases: number[][];
  /** The words that WordNet ties to it. */
  linked: number[];
}

export interface Model {
  /** The commonest first. */
  vocabulary: string[];
  pool: PoolWord[];
  network: Network;
  dimensions: number;
  /** A row for each word of the vocabulary, then one for each description. Values are 0 to 15. */
  vectors: Uint8Array;
}

/** The length of a JSON header, the header, and then the vectors at two values a byte. */
export function packModel({ vectors, vocabulary, ...rest }: Model): Uint8Array {
  const header = strToU8(JSON.stringify({ ...rest, vocabulary: vocabulary.join(' ') }));
  const bytes = new Uint8Array(4 + header.length + vectors.length / 2);
  new DataView(bytes.buffer).setUint32(0, header.length);
  bytes.set(header, 4);
  for (let at = 0; at < vectors.length; at += 2)
    bytes[4 + header.length + at / 2] = (vectors[at]! << 4) | vectors[at + 1]!;
  return bytes;
}

/** The file is served in parts, so that a download which is cut off keeps what has arrived. */
export function unpackModel(parts: readonly Uint8Array[]): Model {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  const end = 4 + new DataView(bytes.buffer).getUint32(0);
  const header = JSON.parse(strFromU8(bytes.subarray(4, end)));
  const vectors = new Uint8Array((bytes.length - end) * 2);
  for (let at = end; at < bytes.length; at++) {
    vectors[(at - end) * 2] = bytes[at]! >> 4;
    vectors[(at - end) * 2 + 1] = bytes[at]! & 15;
  }
  return { ...header, vocabulary: header.vocabulary.split(' '), vectors };
}
