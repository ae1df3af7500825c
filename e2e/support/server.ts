import { join } from 'node:path';
import { BUILT_SERVER } from '../../scripts/server/process.ts';
import { createWorld, hasPostgres } from '../../test/server/support/world.ts';
import { expect, test as base } from './fixtures.ts';

export const test = base.extend({
  /** `postgres` falls back to the embedded database where it is not installed. */
  database: ['postgres', { option: true }],
  serverEnv: [{}, { option: true }],

  /** The built server, with its clock at `startTime`. `world.home` is the address to open. */
  world: async ({ database, serverEnv, startTime }, use) => {
    const { startServer } = await import(join(BUILT_SERVER, 'start.js'));
    const options = { env: serverEnv, site: join(BUILT_SERVER, 'site'), time: startTime };
    const world = await createWorld(startServer, hasPostgres ? database : 'embedded', options);
    await use({ ...world, home: world.url.replace('127.0.0.1', 'localhost') });
    await world.stop();
    expect(world.logs.filter((line) => line.includes('"msg":"failed"'))).toEqual([]);
  },
});

/** Puts a page into the account of an API client such as `await world.player('Ada')`. */
export async function signInAs(page, world, client) {
  const { code } = await client.ok('POST', '/account/link-code');
  await page.goto(`${world.home}#/account/link/${code}`);
  await page.getByRole('button', { name: 'Link', exact: true }).click();
  await synced(page);
}

export const synced = (page) => expect(page.locator('html')).toHaveAttribute('data-sync', 'synced');

export { expect };
