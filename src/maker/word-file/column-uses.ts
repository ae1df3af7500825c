import { hasMarker, isLabel } from './cells.ts';
import type { Layout, Table } from './columns.ts';
import { roleOf, type Role } from './headings.ts';
import type { Column } from './reasons.ts';

export interface ColumnUse extends Column {
  /** Left unread are `spare`, a second column of its kind, and `unknown`, any other. */
  use: Exclude<Role, 'other'> | 'spare' | 'unknown';
}

const isNumbering = (cell: string): boolean => hasMarker(`${cell} `) && !/\p{L}{3}/u.test(cell);

/** Each column that holds more than the numbers, bullets or labels of the rows. */
export function columnUses({ rows, header = [] }: Table, layouts: Layout[]): ColumnUse[] {
  const uses = new Map<number, ColumnUse['use']>();
  let runsOnFrom = Infinity;
  for (const { runsOn, ...places } of layouts) {
    if (places.word === 'all') return [];
    if (runsOn) runsOnFrom = places[runsOn] ?? Infinity;
    for (const [role, at] of Object.entries(places)) uses.set(Number(at), role as ColumnUse['use']);
  }
  const firstCells = new Map<number, string>();
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      if (cell && at <= runsOnFrom && !firstCells.has(at)) firstCells.set(at, cell);
    });
  }
  const used = new Set<string | undefined>(uses.values());
  return [...firstCells]
    .filter(([at, cell]) => uses.has(at) || at > 0 || !(isNumbering(cell) || isLabel(cell)))
    .sort(([one], [other]) => one - other)
    .map(([at, cell]) => ({
      number: at + 1,
      label: header[at] || cell,
      use: uses.get(at) ?? (used.has(roleOf(header[at] ?? '')) ? 'spare' : 'unknown'),
    }));
}
