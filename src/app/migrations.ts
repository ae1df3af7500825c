import { glanceAt } from '../store/glance.ts';
import { store } from '../store/index.ts';
import { format0, hasFormat1, hasFormat1AtHand, watchFormat1 } from '../store/older.ts';
import { reportMissingPart } from '../ui/notices.ts';

const load = (): Promise<typeof import('./wiring/migrations.ts')> =>
  import('./wiring/migrations.ts');

async function migrateFormat1(): Promise<void> {
  if (await hasFormat1()) await (await load()).migrateFormat1();
}

async function migrateFormat0(): Promise<void> {
  const text = format0.read();
  if (text !== undefined) await (await load()).takeInFormat0(text);
}

/** Resolves once the first screen can be drawn. The rest of any history is read when it is in. */
export async function startMigrations(): Promise<void> {
  let latest = Promise.resolve();
  // What fails is tried again on the next visit.
  const queue = (step: () => Promise<void>): Promise<void> =>
    (latest = latest.then(step).catch(() => {}));
  void queue(migrateFormat1);
  store.waitFor(queue(migrateFormat0));
  watchFormat1(() => void queue(migrateFormat1));
  if (hasFormat1AtHand() && !glanceAt('value/format1')) {
    await load().then(({ migrateJournal }) => migrateJournal(), reportMissingPart);
  }
}
