/** A set of word numbers, 32 to a cell. */
export type Bits = Int32Array;

export const noBits = (size: number): Bits => new Int32Array(Math.ceil(size / 32));

export function allBits(size: number): Bits {
  const bits = noBits(size).fill(-1);
  if (size % 32) bits[bits.length - 1] = 2 ** (size % 32) - 1;
  return bits;
}

export function countOnes(cell: number): number {
  let count = 0;
  for (let rest = cell; rest; rest &= rest - 1) count++;
  return count;
}

export const lowestOne = (cell: number): number => 31 - Math.clz32(cell & -cell);

export function members(bits: Bits): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < bits.length; cell++) {
    for (let rest = bits[cell]!; rest; rest &= rest - 1) found.push(cell * 32 + lowestOne(rest));
  }
  return found;
}

export function addAll(target: Bits, other: Bits): void {
  for (let cell = 0; cell < target.length; cell++) target[cell]! |= other[cell]!;
}

export function keepOnly(target: Bits, other: Bits): void {
  for (let cell = 0; cell < target.length; cell++) target[cell]! &= other[cell]!;
}

export function removeAll(target: Bits, other: Bits): void {
  for (let cell = 0; cell < target.length; cell++) target[cell]! &= ~other[cell]!;
}
