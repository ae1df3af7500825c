export const sumOf = (items: readonly { points: number }[]): number =>
  items.reduce((sum, { points }) => sum + points, 0);

export const meanOf = (items: readonly { points: number }[]): number => sumOf(items) / items.length;

export const playersOf = (rows: readonly { player: string }[]): string[] =>
  rows.map(({ player }) => player);
