// The whole sentence model, all-MiniLM-L6-v2 in its 8-bit ONNX form.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { groupBy } from '../../src/core/lists.ts';
import { dataPackage } from '../data-package.ts';

const HUB = 'https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main';
const FOLDER = join(tmpdir(), 'tessera-data', 'all-MiniLM-L6-v2');
const BATCH = 64;
export const WIDTH = 384;
export const TEACHER_FILE = 'onnx/model_quantized.onnx';

const require = createRequire(import.meta.url);

/** The path of one of the model's files, fetched on first use. */
export async function hubFile(name: string): Promise<string> {
  const path = join(FOLDER, basename(name));
  if (existsSync(path)) return path;
  const response = await fetch(`${HUB}/${name}`);
  if (!response.ok) throw new Error(`The model hub answered ${response.status} for ${name}.`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, new Uint8Array(await response.arrayBuffer()));
  return path;
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let n = 0; n < a.length; n++) sum += a[n]! * b[n]!;
  return sum;
}

async function run(texts: string[]): Promise<Float32Array> {
  const { InferenceSession, Tensor } = require(dataPackage('onnxruntime-node', '1.31.1'));
  const { Tokenizer } = require(dataPackage('@huggingface/tokenizers', '0.2.0'));
  const json = async (name: string): Promise<object> =>
    JSON.parse(readFileSync(await hubFile(name), 'utf8'));
  const tokenizer = new Tokenizer(await json('tokenizer.json'), await json('tokenizer_config.json'));
  const session = await InferenceSession.create(await hubFile(TEACHER_FILE), {
    intraOpNumThreads: 1,
  });
  const all = new Float32Array(texts.length * WIDTH);
  const encoded = texts.map((text, row) => ({ row, ids: tokenizer.encode(text).ids as number[] }));
  // Texts of one length need no padding.
  for (const [length, alike] of groupBy(encoded, ({ ids }) => ids.length)) {
    for (let from = 0; from < alike.length; from += BATCH) {
      const batch = alike.slice(from, from + BATCH);
      const ids = batch.flatMap((text) => text.ids);
      const tensor = (value: (id: number) => number): unknown =>
        new Tensor('int64', BigInt64Array.from(ids.map(value), BigInt), [batch.length, length]);
      const { last_hidden_state: states } = await session.run({
        input_ids: tensor((id) => id),
        attention_mask: tensor(() => 1),
        token_type_ids: tensor(() => 0),
      });
      const data: Float32Array = states.data;
      batch.forEach(({ row }, n) => {
        for (let at = 0; at < length * WIDTH; at++)
          all[row * WIDTH + (at % WIDTH)]! += data[n * length * WIDTH + at]!;
      });
    }
  }
  return all;
}

/** A unit vector for each text. The vectors are kept between runs, as they take minutes. */
export async function embed(texts: string[]): Promise<Float32Array[]> {
  const kept = join(FOLDER, createHash('sha256').update(texts.join('\n')).digest('hex'));
  if (!existsSync(kept)) writeFileSync(kept, await run(texts));
  const all = new Float32Array(new Uint8Array(readFileSync(kept)).buffer);
  return texts.map((_, row) => unit(all.subarray(row * WIDTH, (row + 1) * WIDTH)));
}
