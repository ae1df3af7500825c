import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import { roundsOf } from '../../host/rounds.ts';
import { takeInDatabase, takeInJournal } from '../../store/migrations.ts';

export { takeInFormat0 } from '../../games/word/format-0.ts';

const catalog = catalogOf(brand);
for (const { rules } of catalog) roundsOf(rules);

export const migrateJournal = (): void => takeInJournal(catalog);

/** Should the database fail, the latest rounds at least are in. */
export const migrateFormat1 = (): Promise<void> => takeInDatabase(catalog).catch(migrateJournal);
