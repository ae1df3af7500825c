import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { Client } from '../../../scripts/server/client.ts';
import { newDataFolder } from '../../../scripts/server/data-folder.ts';
import { postgresPrograms, startPostgres } from '../../../scripts/server/postgres.ts';
import { startMailbox } from './mail.ts';
import { startEmptyWiki } from './wiki.ts';

if (process.env.REQUIRE_POSTGRES && !postgresPrograms) throw new Error('PostgreSQL is missing.');

export const hasPostgres = Boolean(postgresPrograms);
export const DATABASES = hasPostgres ? ['embedded', 'postgres'] : ['embedded'];

/**
 * A server on a database of its own, with a mailbox and a clock that the test moves. `startServer`
 * is the source's in a unit test and the built one's in a browser test.
 */
export async function createWorld(startServer, database, options = {}) {
  const { env: ownEnv, site, time = '2026-12-25T12:00:00Z' } = options;
  const postgres = database === 'postgres' && (await startPostgres());
  const folder = !postgres && (await newDataFolder());
  const mailbox = await startMailbox();
  const wiki = await startEmptyWiki();
  const env = {
    ...{ PORT: '0', SMTP_URL: mailbox.url, RATE_FACTOR: '1000', LOG_LEVEL: 'debug' },
    WIKI_API: wiki.api,
    ...(postgres ? { DATABASE_URL: await postgres.newDatabase() } : { DATA_DIR: folder }),
    ...ownEnv,
  };
  const servers = [];
  const logs = [];
  let offset = 0;

  async function addInstance(moreEnv) {
    const logTo = { write: (line) => logs.push(line) };
    const now = () => Date.now() + offset;
    const server = await startServer({ env: { ...env, ...moreEnv }, dir: '.', site, now, logTo });
    servers.push(server);
    return server;
  }

  /** Sets the server's clock, which then runs on. */
  const setTime = (moment) => void (offset = new Date(moment).getTime() - Date.now());
  if (time) setTime(time);
  const server = await addInstance();
  const stranger = () => new Client(server.url);

  async function addEmail(client, email = `${randomUUID()}@example.com`) {
    await client.ok('POST', '/account/email/code', { email });
    const account = await client.ok('POST', '/account/email', {
      email,
      code: mailbox.codeFor(email),
    });
    return Object.assign(client, { id: account.id, email });
  }

  return {
    ...{ server, url: server.url, db: server.services.db, now: server.services.now },
    ...{ env, postgres, mailbox, logs, setTime, addInstance, stranger, addEmail },
    guest: (name) => stranger().guest(name),
    /** A recoverable account. */
    player: async (name) => addEmail(await stranger().guest(name)),
    async stop() {
      await Promise.all(servers.map((each) => each.stop()));
      await mailbox.stop();
      wiki.stop();
      if (postgres) await postgres.remove();
      else rmSync(folder, { recursive: true, force: true });
    },
  };
}
