import { createHmac } from 'node:crypto';
import * as v from 'valibot';
import { brand, version } from 'virtual:brand';
import { wiki } from 'virtual:wiki';
import { pairs } from '../../games/sidetrack/pairs.ts';
import { title, type Hop } from '../../games/sidetrack/rules/game.ts';
import type { ProvenHop, RoomData } from '../../games/sidetrack/rules/room-game.ts';
import { articleIn, pageShape, wikiAt, WikiError } from '../../games/sidetrack/wiki/action-api.ts';
import { secretOf } from '../database/secrets.ts';
import { refuse, route, type Route } from '../http/route.ts';
import type { Services } from '../part.ts';
import { readEnv, urlSetting } from '../settings.ts';

const settingsSchema = v.object({ WIKI_API: v.optional(urlSetting('https', 'http'), wiki.api) });
const pagesShape = v.object({
  batchcomplete: v.literal(true),
  query: v.optional(v.object({ pages: v.optional(v.array(pageShape)) })),
});
/** The API would read a bar, or a unit separator, as the start of another title. */
const oneTitle = v.pipe(title, v.regex(/^[^|\p{Cc}]+$/u));

/** Checks a hop with the wiki and signs it, so that a room on any instance can judge it at once. */
export async function hopChecker(services: Services): Promise<{ route: Route; data: RoomData }> {
  const { db, env, siteUrl } = services;
  const ask = wikiAt(readEnv(settingsSchema, env).WIKI_API, {
    headers: { 'User-Agent': `tessera-game/${version} (${brand.url || siteUrl})` },
    redirect: 'error',
  });
  const key = await secretOf(db.sql, 'hops');

  const proofOf: RoomData['proofOf'] = (from, { to, isTarget = false }, target) =>
    createHmac('sha256', key)
      .update(JSON.stringify([from, to, isTarget, target]))
      .digest('base64url');

  async function titleOf(params: Record<string, string>): Promise<string> {
    const { query } = await ask(pagesShape, { action: 'query', ...params });
    return articleIn(query?.pages).title;
  }

  async function prove(from: string, link: string, target: string): Promise<ProvenHop> {
    const [to, end] = await Promise.all([
      titleOf({ titles: from, generator: 'links', gpltitles: link }),
      titleOf({ titles: target }),
    ]);
    const hop: Hop = { to, ...(to === end && { isTarget: true }) };
    return { ...hop, proof: proofOf(from, hop, target) };
  }

  return {
    data: { pairs, proofOf },
    route: route({
      method: 'POST',
      path: '/sidetrack/hop',
      summary: 'Check that an article has a link, and get the move that follows it in a room',
      who: 'player',
      rate: { calls: 60, seconds: 60 },
      input: v.object({ from: oneTitle, link: oneTitle, target: oneTitle }),
      handle: ({ input: { from, link, target } }) =>
        prove(from, link, target).catch((error) => {
          if (!(error instanceof WikiError)) throw error;
          const { trouble } = error;
          return trouble === 'missing'
            ? refuse(409, 'notLink', 'That article has no such link.', { trouble })
            : refuse(502, 'wikiFailed', 'The wiki did not answer.', { trouble });
        }),
    }),
  };
}
