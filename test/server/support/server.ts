import { afterAll, beforeAll, describe } from 'vitest';
import { startServer } from '../../../src/server/start.ts';
import { createWorld, DATABASES } from './world.ts';

export { DATABASES, hasPostgres } from './world.ts';

export const startWorld = (database, options) => createWorld(startServer, database, options);

/** One world for the tests of the `describe` or file that calls this. It is filled in before they run. */
export function useWorld(database, options) {
  const world = { database };
  beforeAll(async () => void Object.assign(world, await startWorld(database, options)), 120_000);
  afterAll(() => world.stop?.(), 60_000);
  return world;
}

/** Declares the same tests on the embedded database and, where it is installed, on PostgreSQL. */
export const onEachDatabase = (declare, options) =>
  describe.each(DATABASES)('on %s', (database) => declare(useWorld(database, options)));
