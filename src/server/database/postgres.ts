import pg from 'pg';
import { PARSERS, Unreachable, type Engine, type Listener, type QueryResult } from './engine.ts';

const CONNECT_MS = 5000;
const RETRY_MS = 500;

/** By SQLSTATE class: the connection, the server's resources, or a shutdown. */
const isOutage = (error: unknown): boolean =>
  !(error instanceof pg.DatabaseError) || /^(08|53|57)/.test(error.code ?? '');

function unreachable(cause: unknown): never {
  throw new Unreachable((cause as Error).message || 'The connection failed', { cause });
}

/** A connection of its own that listens, and comes back after an outage. */
function createListener(config: pg.ClientConfig): Pick<Engine, 'listen' | 'end'> {
  const listeners: [channel: string, listener: Listener][] = [];
  let current: Promise<pg.Client> | undefined;
  let hasEnded = false;

  async function open(): Promise<pg.Client> {
    const client = new pg.Client(config);
    client.on('error', () => void client.end());
    client.once('end', () => setTimeout(reopen, RETRY_MS).unref());
    client.on('notification', ({ channel, payload }) => {
      for (const [wanted, listener] of listeners) if (wanted === channel) listener(payload ?? '');
    });
    await client.connect();
    for (const [channel] of listeners) await client.query(`listen ${pg.escapeIdentifier(channel)}`);
    return client;
  }

  function reopen(): void {
    if (hasEnded) return;
    // A failure ends that client, which tries again.
    (current = open()).then(
      () => listeners.forEach(([, listener]) => listener()),
      () => {},
    );
  }

  return {
    async listen(channel, listener) {
      listeners.push([channel, listener]);
      await (await (current ??= open())).query(`listen ${pg.escapeIdentifier(channel)}`);
    },
    async end() {
      hasEnded = true;
      await current?.then((client) => client.end()).catch(() => {});
    },
  };
}

export function openPostgres(connectionString: string): Engine {
  const config = { connectionString, connectionTimeoutMillis: CONNECT_MS, keepAlive: true };
  const types = new pg.TypeOverrides();
  for (const [type, parse] of Object.entries(PARSERS)) types.setTypeParser(Number(type), parse);
  const pool = new pg.Pool({ ...config, types });
  // A lost connection fails its own query. Unheard, its event would also end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const listener = createListener(config);

  return {
    kind: 'postgres',
    async connect() {
      const client = await pool.connect().catch(unreachable);
      let isBroken = false;
      return {
        query: (text, values) =>
          client.query(text, values).then(
            (result): QueryResult => (Array.isArray(result) ? result.at(-1) : result),
            (error) => {
              if (!isOutage(error)) throw error;
              isBroken = true;
              return unreachable(error);
            },
          ),
        release: () => client.release(isBroken),
      };
    },
    listen: listener.listen,
    end: async () => void (await Promise.all([listener.end(), pool.end()])),
  };
}
