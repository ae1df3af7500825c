import { newCircle } from '../../src/features/circle/rules/circle.ts';
import { TODAY } from './fixtures.ts';

/** A live circle that begins today, made through the API, with a guest's client for each name. */
export async function liveClub(world, names, rules = {}) {
  const members = await Promise.all(names.map((name) => world.guest(name)));
  const circle = newCircle('office', 'The office', TODAY);
  Object.assign(circle.settings, { start: TODAY, ...rules });
  const hours = { zone: 'Europe/London', playFrom: 8, resultsFrom: 16 };
  const { id } = await members[0].ok('POST', '/circles', { circle, name: names[0], hours });
  const path = `/circles/${id}`;
  const { invite } = (await members[0].ok('GET', path)).door;
  for (const [n, member] of members.entries())
    if (n > 0) await member.ok('POST', '/circles/join', { key: { invite }, name: names[n] });
  return { path, members };
}
