export const compare = <T extends string | number>(one: T, other: T): number =>
  one < other ? -1 : Number(one > other);

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export const sumOf = (items: readonly { points: number }[]): number =>
  items.reduce((sum, { points }) => sum + points, 0);

export const meanOf = (items: readonly { points: number }[]): number => sumOf(items) / items.length;

export const playersOf = (rows: readonly { player: string }[]): string[] =>
  rows.map(({ player }) => player);
