import { Migrator, sql } from 'kysely';
import { InputError } from '../../maker/game-folder.ts';
import type { Database } from './database.ts';
import { MIGRATIONS } from './migrations/index.ts';

export const LATEST_MIGRATION = Object.keys(MIGRATIONS).at(-1)!;

/**
 * Follows each migration, so that what it adds is shut until a policy opens it. Some hosts grant
 * their public roles whatever is made in the schema.
 */
const SHUT_BY_DEFAULT = `
do $$ declare item record; begin
  for item in select oid::regclass as name from pg_class
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and not relrowsecurity
      and pg_get_userbyid(relowner) = current_user
  loop execute format('alter table %s enable row level security', item.name); end loop;
  for item in select p.oid::regprocedure as name, r.name as role from pg_proc p,
    (select 'public' union select rolname::text from pg_roles where rolname in ('anon', 'authenticated')) r (name)
    where pronamespace = current_schema()::regnamespace and prosecdef
      and pg_get_userbyid(proowner) = current_user
  loop
    execute format('revoke execute on function %s from %s', item.name, item.role);
    execute format('grant execute on function %s to tessera_player', item.name);
  end loop;
end $$`;

const migratorOf = ({ kysely }: Database): Migrator =>
  new Migrator({
    db: kysely,
    provider: {
      getMigrations: async () =>
        Object.fromEntries(
          Object.entries(MIGRATIONS).map(([name, text]) => [
            name,
            { up: async (db) => void (await sql.raw(`${text};${SHUT_BY_DEFAULT}`).execute(db)) },
          ]),
        ),
    },
  });

/** The last migration that has run, if any has. */
export async function versionOf({ sql }: Pick<Database, 'sql'>): Promise<string | undefined> {
  const [table] = await sql`select 1 where to_regclass('kysely_migration') is not null`;
  const [last] = table
    ? await sql<{ name: string | null }>`select max(name) as name from kysely_migration`
    : [];
  return last?.name ?? undefined;
}

/** Runs what is due in one transaction, under a lock, so it is safe to run twice or at once. */
export async function migrate(db: Database, upTo = LATEST_MIGRATION): Promise<void> {
  const version = await versionOf(db);
  if (version && !(version in MIGRATIONS))
    throw new InputError('The database was last used by a newer version. Upgrade tessera-game.');
  const { error } = await migratorOf(db).migrateTo(upTo);
  if (error) throw new InputError(`The database could not be set up: ${(error as Error).message}.`);
}
