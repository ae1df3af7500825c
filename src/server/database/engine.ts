export interface Connection {
  /** Without values, the text may hold several statements. */
  query(text: string, values?: unknown[]): Promise<QueryResult>;
  release(): void;
}

export interface QueryResult {
  rows: unknown[];
  rowCount: number | null;
  command: string;
}

/** Gets each message's text, or nothing when messages may have been missed. */
export type Listener = (message?: string) => void;

/** What PostgreSQL and its embedded build have in common. */
export interface Engine {
  kind: 'embedded' | 'postgres';
  connect(): Promise<Connection>;
  listen(channel: string, listener: Listener): Promise<void>;
  end(): Promise<void>;
}

const [BIGINT, DATE, NUMERIC] = [20, 1082, 1700];

/** The two drivers would read these types differently. */
export const PARSERS: Record<number, (text: string) => unknown> = {
  [BIGINT]: Number,
  [NUMERIC]: Number,
  [DATE]: String,
};

/** The database cannot be reached just now. Whether a write in flight was kept is not known. */
export class Unreachable extends Error {
  override name = 'Unreachable';
}
