import type { Schema } from './schema.ts';

/** A kind of stored record. Each record's key is `<name>/<id>`. */
export interface Kind<T = unknown> {
  name: string;
  schema: Schema<T>;
  /** How two devices' copies are joined: the later write stands, or a function gives both their due. */
  merge: 'latest' | { join(a: T, b: T): T }['join'];
  /** Records of the account go into backups and lists of changes; the device's stay on it. */
  scope: 'device' | 'account';
  /** The id of a record that holds its own. */
  idOf?(record: T): string;
  /** A save only ever adds, so two tabs' copies are merged too. Otherwise a save replaces. */
  growsOnly?: boolean;
  /** Which records can be had at once, without waiting for the database. */
  atHand?: 'all' | 'latest';
}

/** A kind's name is the first one or two parts of a key. */
export const kindOfKey = (kinds: ReadonlyMap<string, Kind>, key: string): Kind | undefined =>
  kinds.get(key.split('/', 2).join('/')) ?? kinds.get(key.split('/', 1)[0]!);

/** Records that hold their own ids, each with its key. */
export const keyed = <T>(kind: Kind<T>, records: readonly T[]): [key: string, data: T][] =>
  records.map((record) => [`${kind.name}/${kind.idOf!(record)}`, record]);
