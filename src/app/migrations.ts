import { glanceAt } from '../store/glance.ts';
import { store } from '../store/index.ts';
import { format0, hasFormat1, hasFormat1AtHand, watchFormat1 } from '../store/older.ts';
import { reportMissingPart } from '../ui/notices.ts';

const load = (): Promise<typeof import('./wiring/migrations.ts')> =>
  import('./wiring/migrations.ts');

async function migrate(): Promise<void> {
  const text = format0.read();
  if (await hasFormat1()) await (await load()).migrateFormat1();
  if (text !== undefined) await (await load()).takeInFormat0(text);
}

/** Resolves once the first screen can be drawn. The rest of any history is read when it is in. */
export async function startMigrations(): Promise<void> {
  let latest = migrate().catch(() => {});
  store.waitFor(latest);
  watchFormat1(() => (latest = latest.then(migrate).catch(() => {})));
  if (hasFormat1AtHand() && !glanceAt('value/format1')) {
    await load().then(({ migrateJournal }) => migrateJournal(), reportMissingPart);
  }
}
