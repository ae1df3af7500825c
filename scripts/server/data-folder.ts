import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from '../../src/core/attempt.ts';
import { makeEmbedded } from '../../src/server/database/embedded.ts';

const CACHE = join(import.meta.dirname, '../../.cache');
const BLANK = join(CACHE, 'blank-database');

/** A scratch `DATA_DIR` with a copy of a blank embedded database, which takes seconds to make. */
export async function newDataFolder(): Promise<string> {
  if (!existsSync(BLANK)) {
    const own = `${BLANK}-${process.pid}`;
    mkdirSync(CACHE, { recursive: true });
    await makeEmbedded(own);
    // Another process may have made it meanwhile.
    attempt(() => renameSync(own, BLANK));
    rmSync(own, { recursive: true, force: true });
  }
  const folder = mkdtempSync(join(tmpdir(), 'tessera-data-'));
  cpSync(BLANK, join(folder, 'database'), { recursive: true });
  return folder;
}
