import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Part, Services } from '../part.ts';
import { writeBackup } from './backup.ts';

const KEPT = 7;
const TICKS_TO_TIDY = 60;

/** The embedded database never syncs to disk and has no background work, so both are done for it here. */
export function rollingBackupsPart({ db, settings, now }: Services): Part {
  if (db.kind !== 'embedded') return {};
  const folder = join(settings.DATA_DIR, 'backups');
  let ticks = 0;
  return {
    async tick() {
      if (ticks++ % TICKS_TO_TIDY === 0) await db.sql`vacuum analyze`;
      const file = join(folder, `${new Date(now()).toISOString().slice(0, 10)}.backup.gz`);
      if (existsSync(file)) return;
      mkdirSync(folder, { recursive: true });
      await writeBackup(db, file);
      const backups = readdirSync(folder).filter((name) => /^[\d-]{10}\.backup\.gz$/.test(name));
      for (const name of backups.sort().slice(0, -KEPT)) rmSync(join(folder, name));
    },
  };
}
