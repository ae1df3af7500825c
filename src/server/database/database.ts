import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import { InputError } from '../../maker/game-folder.ts';
import type { Settings } from '../settings.ts';
import type { Connection, Engine, Listener } from './engine.ts';

/** A tag for one statement, whose `${values}` go as parameters. Send JSON as text, with a cast. */
export interface Sql {
  <Row = Record<string, unknown>>(
    parts: TemplateStringsArray,
    ...values: unknown[]
  ): Promise<Row[]>;
  /** For text that names tables or columns found at run time. */
  text<Row = Record<string, unknown>>(text: string, values?: unknown[]): Promise<Row[]>;
}

/** Inside `work`, use only the `sql` that it is given: the embedded database has one connection. */
type Transaction = <T>(work: (sql: Sql) => Promise<T>) => Promise<T>;

export interface Database {
  kind: Engine['kind'];
  /** As the tables' owner, whom no policy binds: for jobs, sign-in and secrets. */
  sql: Sql;
  transaction: Transaction;
  /** A transaction under row-level security, in which `me()` is that player, or null for a stranger. */
  as<T>(player: string | null, work: (sql: Sql) => Promise<T>): Promise<T>;
  /** Hears `pg_notify` from every instance, this one too. A message is under 8,000 bytes. */
  listen(channel: string, listener: Listener): Promise<void>;
  /** For the libraries that need it. */
  kysely: Kysely<unknown>;
  close(): Promise<void>;
}

function sqlOn(query: Connection['query']): Sql {
  const text = async <Row>(statement: string, values?: unknown[]): Promise<Row[]> =>
    (await query(statement, values)).rows as Row[];
  const tag = <Row>(parts: TemplateStringsArray, ...values: unknown[]): Promise<Row[]> =>
    text(
      parts.reduce((before, part, index) => `${before}$${index}${part}`),
      values,
    );
  return Object.assign(tag, { text });
}

/** One round trip, which can take no parameter. */
function beginAs(player: string | null): string {
  if (!/^[\w-]*$/.test(player ?? '')) throw new TypeError('That is not a player’s id.');
  return `begin; set local role tessera_player; set local tessera.player = '${player ?? ''}'`;
}

function databaseOn(engine: Engine): Database {
  async function inTransaction<T>(begin: string, work: (sql: Sql) => Promise<T>): Promise<T> {
    const { query, release } = await engine.connect();
    try {
      await query(begin);
      const result = await work(sqlOn(query));
      await query('commit');
      return result;
    } catch (error) {
      // A lost connection has rolled back by itself.
      await query('rollback').catch(() => {});
      throw error;
    } finally {
      release();
    }
  }
  return {
    kind: engine.kind,
    sql: sqlOn(async (text, values) => {
      const { query, release } = await engine.connect();
      return query(text, values).finally(release);
    }),
    transaction: (work) => inTransaction('begin', work),
    as: (player, work) => inTransaction(beginAs(player), work),
    listen: engine.listen,
    kysely: new Kysely({
      dialect: new PostgresDialect({ pool: engine as unknown as PostgresPool }),
    }),
    close: engine.end,
  };
}

/** Each engine is imported when it is chosen, so that neither pays for the other's memory. */
export async function openDatabase({
  DATABASE_URL,
  DATA_DIR,
}: Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>): Promise<Database> {
  if (!DATABASE_URL)
    return databaseOn(await (await import('./embedded.ts')).openEmbedded(DATA_DIR));
  const db = databaseOn((await import('./postgres.ts')).openPostgres(DATABASE_URL));
  await db.sql`select 1`.catch(async (error: Error) => {
    await db.close();
    throw new InputError(`The database at DATABASE_URL cannot be used: ${error.message}.`);
  });
  return db;
}
