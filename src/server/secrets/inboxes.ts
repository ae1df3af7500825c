import * as v from 'valibot';
import { nameSchema } from '../../core/round-schema.ts';
import { between, matching } from '../../core/schema.ts';
import { joinResults, MOST_WORDS, type PackResult } from '../../games/word/packs/rules/pack.ts';
import { shownName } from '../accounts/name.ts';
import { randomCode } from '../codes.ts';
import { notFound, refuse, route, type Route } from '../http/route.ts';
import type { Services } from '../part.ts';
import { LIMITS, takeTurn } from './limits.ts';

const CODE_LENGTH = 12;
/** A pack that is edited leaves results with words that it no longer has. */
const MOST_SCORES = MOST_WORDS * 2;

const result = v.object({
  /** The seat's random id, which only its device and the maker know. */
  player: nameSchema,
  name: shownName,
  scores: v.pipe(
    v.array(v.tuple([matching(/^[^\p{Cc}\p{Cs}]{1,20}$/u), between(0, 10)])),
    v.maxLength(MOST_WORDS),
  ),
});

/** The server gathers a pack's results, and never sees the pack. */
export const inboxRoutes = ({ db }: Services): Route[] => [
  route({
    method: 'POST',
    path: '/inboxes',
    summary: 'Start collecting a word pack’s results',
    who: 'player',
    rate: { calls: 60, seconds: 600 },
    input: v.object({ pack: nameSchema }),
    handle: ({ input: { pack }, asCaller }) =>
      asCaller(async (sql) => {
        await takeTurn(sql);
        const own = await sql<{ code: string; pack: string }>`
          select code, pack from pack_inbox where maker = me()`;
        const same = own.find((inbox) => inbox.pack === pack);
        if (same) return same;
        if (own.length >= LIMITS.packs)
          refuse(409, 'full', `An account can collect for ${LIMITS.packs} packs.`);
        const code = randomCode(CODE_LENGTH);
        await sql`insert into pack_inbox values (${code}, me(), ${pack})`;
        return { code, pack };
      }),
  }),
  route({
    method: 'POST',
    path: '/inboxes/:code',
    summary: 'Hand in a player’s result. It is joined with what they sent before.',
    who: 'anyone',
    rate: { calls: 1200, seconds: 60, byAddress: true },
    input: result,
    handle: ({ params: { code }, input }) =>
      db.transaction(async (sql) => {
        const [inbox] = await sql`select from pack_inbox where code = ${code} for no key update`;
        if (!inbox) notFound('inbox');
        const [held] = await sql<PackResult>`
          select name, scores from pack_result where code = ${code} and seat = ${input.player}`;
        const sent = { ...input, pack: '' };
        const { name, scores } = joinResults(held ?? sent, sent);
        if (scores.length > MOST_SCORES)
          refuse(409, 'full', `A result can have ${MOST_SCORES} words.`);
        const [last] = held
          ? []
          : await sql`select from pack_result where code = ${code} offset ${LIMITS.players - 1}`;
        if (last) refuse(409, 'full', `A pack can collect from ${LIMITS.players} players.`);
        await sql`
          insert into pack_result
          values (${code}, ${input.player}, ${name}, ${JSON.stringify(scores)}::text::jsonb)
          on conflict (code, seat) do update set name = excluded.name, scores = excluded.scores`;
      }),
  }),
  route({
    method: 'GET',
    path: '/inboxes/:code',
    summary: 'The results that one of the caller’s packs has collected',
    who: 'player',
    handle: ({ params: { code }, asCaller }) =>
      asCaller(async (sql) => {
        const [inbox] = await sql`select from pack_inbox where code = ${code}`;
        if (!inbox) notFound('inbox of yours');
        const results = await sql<PackResult>`
          select pack, seat as player, name, scores
          from pack_result join pack_inbox using (code) where code = ${code}`;
        return { results };
      }),
  }),
  route({
    method: 'DELETE',
    path: '/inboxes/:code',
    summary: 'Stop collecting, and remove the results from the server',
    who: 'player',
    async handle({ params: { code }, asCaller }) {
      const removed = await asCaller(
        (sql) => sql`delete from pack_inbox where code = ${code} returning 1`,
      );
      if (removed.length === 0) notFound('inbox of yours');
    },
  }),
];
