// The floor for a judged guess: the same HTTP library and database driver, and one row committed.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { openDatabase } from '../../../src/server/database/database.ts';

const { DATABASE_URL, DATA_DIR = '' } = process.env;
const db = await openDatabase({ DATABASE_URL, DATA_DIR });
await db.sql`create table bare (guess text)`;

const app = new Hono().post('/api/ranked/guess', async (c) => {
  await db.sql`insert into bare values (${(await c.req.json()).guess})`;
  return c.json({});
});
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(`Serving at http://127.0.0.1:${port}/`),
);
