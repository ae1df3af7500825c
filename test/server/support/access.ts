import { expect, test } from 'vitest';

const ROLES = ['stranger', 'guest', 'other', 'member', 'removed', 'owner'];

/** The rows that a statement gives under row-level security. It is rolled back, and a refusal is none. */
async function rowsUnderPolicy(db, client, statement) {
  let rows = [];
  const undo = new Error('undo');
  await db
    .as(client.id || null, async (sql) => {
      rows = await statement(sql);
      throw undo;
    })
    .catch((error) => {
      if (error !== undo && error.code !== '42501') throw error;
    });
  return rows.length;
}

/**
 * Tries each resource as each role, through the API and directly against the policies.
 *
 * `setUp()` gives a scene: a client for each role that matters to it, and whatever the rows need.
 * Any other role is played by a player who has nothing to do with it. In a row, `api(client, scene)`
 * gives the count of rows that it saw or changed, and `sql(sql, scene, client)` gives those rows, by
 * `returning` for a write, since a refused write is silent. `allowed` names the roles that must get
 * any, and `bySql` does if the policies allow fewer. A row that `changes` gets a new scene after each.
 */
export function accessTable(world, setUp, table) {
  let bystanders;
  let shared;
  async function newScene() {
    bystanders ??= {
      stranger: world.stranger(),
      guest: await world.guest(),
      other: await world.player(),
    };
    const { other } = bystanders;
    return { member: other, removed: other, ...bystanders, ...(await setUp()) };
  }
  const inOrder = (roles) => ROLES.filter((role) => roles.includes(role));

  test.each(table)('$what', async ({ allowed, bySql = allowed, changes, api, sql }) => {
    const got = { api: [], sql: [] };
    for (const role of ROLES) {
      const scene = (shared ??= await newScene());
      const client = scene[role];
      if (sql && (await rowsUnderPolicy(world.db, client, (each) => sql(each, scene, client))) > 0)
        got.sql.push(role);
      if (api && (await api(client, scene)) > 0) {
        got.api.push(role);
        if (changes) shared = undefined;
      }
    }
    expect(got).toEqual({ api: api ? inOrder(allowed) : [], sql: sql ? inOrder(bySql) : [] });
  });
}
