import { createReadStream, createWriteStream, renameSync, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as v from 'valibot';
import { attempt } from '../../core/attempt.ts';
import { InputError } from '../../maker/game-folder.ts';
import type { Database, Sql } from './database.ts';
import { migrate, versionOf } from './migrate.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { EPOCH } from './secrets.ts';

// A backup is gzipped lines: a heading, then `<table>\t<JSON array of rows>`, then the count of rows.

const FORMAT = 'tessera-server-backup';
const BATCH = 200;

const headingSchema = v.object({ format: v.literal(FORMAT), migration: v.string() });

/** Each table after those that it refers to. */
async function tablesInOrder(sql: Sql): Promise<string[]> {
  const tables = await sql<{ name: string; parents: string[] }>`
    select oid::regclass::text as name, array(
      select confrelid::regclass::text from pg_constraint
      where conrelid = t.oid and contype = 'f' and confrelid <> t.oid) as parents
    from pg_class t
    where relnamespace = current_schema()::regnamespace and relkind = 'r'
      and pg_get_userbyid(relowner) = current_user and relname not like 'kysely%' order by 1`;
  const ordered = new Set<string>();
  const add = (wanted: string): void => {
    tables.find(({ name }) => name === wanted)?.parents.forEach(add);
    ordered.add(wanted);
  };
  tables.forEach(({ name }) => add(name));
  return [...ordered];
}

/** Writes the database as it stood at one moment, whole or not at all. Gives the count of rows. */
export async function writeBackup(db: Database, file: string): Promise<number> {
  let count = 0;
  async function* lines(sql: Sql): AsyncGenerator<string> {
    await sql`set transaction isolation level repeatable read, read only`;
    const migration = await versionOf({ sql });
    if (!migration) throw new InputError('The database is empty: no server has run on it yet.');
    yield `${JSON.stringify({ format: FORMAT, migration })}\n`;
    for (const table of await tablesInOrder(sql)) {
      await sql.text(`declare rest cursor for select to_jsonb(t.*)::text as row from ${table} t`);
      for (let rows; (rows = await sql.text<{ row: string }>(`fetch ${BATCH} rest`)).length > 0;) {
        count += rows.length;
        yield `${table}\t[${rows.map(({ row }) => row).join()}]\n`;
      }
      await sql`close rest`;
    }
    yield `${count}\n`;
  }
  const staged = `${file}.part`;
  try {
    await db.transaction((sql) =>
      pipeline(lines(sql), createGzip(), createWriteStream(staged, { mode: 0o600, flush: true })),
    );
    renameSync(staged, file);
  } finally {
    rmSync(staged, { force: true });
  }
  return count;
}

async function* linesOf(file: string): AsyncGenerator<string, void> {
  const input = createGunzip();
  pipeline(createReadStream(file), input).catch(() => {});
  try {
    yield* createInterface({ input });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).path) throw error;
    throw new InputError(`${file} is not a server's backup, or it is damaged or cut short.`);
  }
}

/** Brings the database to the version that the backup was made at, if it has no account to lose. */
async function prepare(db: Database, migration: string): Promise<void> {
  if (!(migration in MIGRATIONS))
    throw new InputError('The backup was made by a newer version. Upgrade tessera-game.');
  const version = await versionOf(db);
  if (version && (version > migration || (await db.sql`select 1 from "user" limit 1`).length > 0))
    throw new InputError(
      'The database is in use already. Restore into an empty one, or into a new DATA_DIR.',
    );
  await migrate(db, migration);
}

/** Fills an empty database from a backup, all or none. Gives the count of rows. */
export async function restoreBackup(db: Database, file: string): Promise<number> {
  const lines = linesOf(file);
  const { value: first = '' } = await lines.next();
  const heading = attempt(() => JSON.parse(first));
  if (!v.is(headingSchema, heading)) throw new InputError(`${file} is not a server's backup.`);
  await prepare(db, heading.migration);
  const count = await db.transaction(async (sql) => {
    const tables = await tablesInOrder(sql);
    await sql.text(`truncate ${tables}`);
    let [restored, stated] = [0, ''];
    for await (const line of lines) {
      const [table = '', rows] = line.split('\t');
      if (rows === undefined) stated = table;
      if (rows === undefined || !tables.includes(table)) continue;
      const rowType = `(select no_row from ${table} no_row limit 0)`;
      const insert = `insert into ${table} select * from jsonb_populate_recordset(${rowType}, $1::text::jsonb)`;
      restored += (await sql.text(`${insert} returning 1`, [rows])).length;
    }
    if (stated !== String(restored)) throw new InputError(`${file} is damaged or cut short.`);
    // Devices may hold changes that are newer than the backup. A new epoch has them sent again.
    await sql`delete from secret where name = ${EPOCH}`;
    return restored;
  });
  await migrate(db);
  await db.sql`analyze`;
  return count;
}
