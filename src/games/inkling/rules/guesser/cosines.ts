import type { Model } from './model.ts';

/** A level from 0 to 15 as a number either side of zero. */
const valueOf = (level: number): number => level * 2 - 15;

/**
 * Gives the cosines of any row of the model with each of `rows`. Those are kept at two levels a
 * byte, so that one look-up in a table of products does for two multiplications.
 */
export function cosinesWith(
  { vectors, dimensions }: Pick<Model, 'vectors' | 'dimensions'>,
  rows: number[],
): (row: number) => Float64Array {
  const width = dimensions / 2;
  const levelsOf = (row: number): Uint8Array =>
    vectors.subarray(row * dimensions, (row + 1) * dimensions);
  const bytes = new Uint8Array(rows.length * width);
  const norms = new Float64Array(rows.length);

  function normOf(levels: Uint8Array): number {
    let sum = 0;
    for (let n = 0; n < dimensions; n++) sum += valueOf(levels[n]!) * valueOf(levels[n]!);
    return Math.sqrt(sum);
  }

  rows.forEach((row, at) => {
    const levels = levelsOf(row);
    norms[at] = normOf(levels);
    for (let n = 0; n < width; n++)
      bytes[at * width + n] = (levels[2 * n]! << 4) | levels[2 * n + 1]!;
  });
  const products = new Int16Array(width * 256);

  return (row) => {
    const levels = levelsOf(row);
    for (let n = 0; n < width; n++) {
      const [high, low] = [valueOf(levels[2 * n]!), valueOf(levels[2 * n + 1]!)];
      for (let byte = 0; byte < 256; byte++)
        products[(n << 8) | byte] = high * valueOf(byte >> 4) + low * valueOf(byte & 15);
    }
    const norm = normOf(levels);
    const cosines = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++)
      cosines[at] = sumOf(products, bytes, at * width, width) / (norm * norms[at]!);
    return cosines;
  };
}

/** Four at a time, so the dimensions are a multiple of eight. */
function sumOf(products: Int16Array, bytes: Uint8Array, from: number, width: number): number {
  let sum = 0;
  for (let at = from, table = 0, end = from + width; at < end; at += 4, table += 1024)
    sum +=
      products[table + bytes[at]!]! +
      products[table + 256 + bytes[at + 1]!]! +
      products[table + 512 + bytes[at + 2]!]! +
      products[table + 768 + bytes[at + 3]!]!;
  return sum;
}
