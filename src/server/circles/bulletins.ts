import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { href } from '../../core/address.ts';
import { addDays, type Day } from '../../core/calendar.ts';
import { groupBy } from '../../core/lists.ts';
import { storyOf, storyText, type Story } from '../../features/circle/bulletin/story.ts';
import { games } from '../../features/circle/games.ts';
import { bulletin } from '../../features/circle/rules/bulletin.ts';
import type { Slot } from '../../features/circle/rules/circle.ts';
import { liveLedger } from '../../features/circle/rules/live.ts';
import { fill } from '../../ui/text.ts';
import type { Sql } from '../database/database.ts';
import { refuse, route, type Route } from '../http/route.ts';
import type { Mail } from '../mail.ts';
import type { Services } from '../part.ts';
import { requireMember } from './access.ts';
import copy from './copy/online-circle-mail.json';
import { readHistory } from './history.ts';
import { readRounds } from './view.ts';

/** A bulletin that could not go on Sunday goes up to this many days later. */
const DAYS_LATE = 2;

interface Due {
  circle: string;
  player: string;
  email: string;
  token: string;
  sunday: Day;
}

/** The week up to Saturday, which every member may see. Null if nobody played in it. */
async function storyFor(sql: Sql, id: string, sunday: Day): Promise<Story | null> {
  const saturday = addDays(sunday, -1);
  const isPast = ({ day }: Slot): boolean => day <= saturday;
  const all = await readHistory(sql, id);
  const circle = { ...all, entries: all.entries.filter(isPast), edits: all.edits.filter(isPast) };
  const rounds = await readRounds(sql, id, saturday);
  const figures = bulletin(liveLedger({ circle, rounds, today: sunday }, games), saturday);
  return figures.week.length > 0 ? storyOf(figures, circle.settings) : null;
}

function mailOf(story: Story, { circle, email, token }: Due, siteUrl: string): Mail {
  const unsubscribe = `${siteUrl}api/unsubscribe/${token}`;
  const table = siteUrl + href('circle', 'live', circle);
  return {
    to: email,
    subject: fill(copy.subject, { circle: story.title, headline: story.headline }),
    text: `${storyText(story)}\n\n${fill(copy.footer, { table, unsubscribe })}\n`,
    headers: {
      'List-Unsubscribe': `<${unsubscribe}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}

/** Sends what has been due since play opened on each circle's Sunday. */
export async function sendBulletins(services: Services): Promise<void> {
  const { db, log, mail, now, once, siteUrl } = services;
  const due = await db.sql<Due>`
    select circle, player, email, token, sunday
    from circle_bulletin join circle c on c.id = circle join "user" u on u.id = player,
      lateral (select (timezone(zone, ${new Date(now())}::timestamptz)
        - make_interval(hours => play_from))::date as day) clock,
      lateral (select day - extract(dow from day)::integer as sunday) week
    where "emailVerified" and sent_until < sunday and day - sunday <= ${DAYS_LATE}`;
  for (const [id, readers] of groupBy(due, ({ circle }) => circle)) {
    let writing: Promise<Story | null> | undefined;
    for (const reader of readers) {
      const { player, sunday } = reader;
      const failure = await once(`bulletin ${id} ${player} ${sunday}`, async () => {
        const story = await (writing ??= storyFor(db.sql, id, sunday));
        if (story) {
          // An address that is refused for good is not tried again this week.
          await mail.send(mailOf(story, reader, siteUrl)).catch((error) => {
            if (!(error.responseCode >= 500)) throw error;
            log.error({ status: error.responseCode }, 'bulletin refused');
          });
        }
        await db.sql`
          update circle_bulletin set sent_until = ${sunday}
          where circle = ${id} and player = ${player}`;
      }).catch((error) => error);
      if (!failure) continue;
      // Only the code, since a mail server's message can hold the address.
      log.error({ code: failure.code ?? failure.name }, 'bulletin not sent');
      // Waiting out a silent mail server for every reader would hold up the other jobs.
      if (failure.code === 'ETIMEDOUT') return;
    }
  }
}

export const bulletinRoute = ({ db, now }: Services): Route =>
  route({
    method: 'PUT',
    path: '/circles/:id/bulletin',
    summary: 'Ask for the weekly bulletin by email, or stop it',
    who: 'player',
    input: v.object({ isWanted: v.boolean() }),
    async handle({ caller, params: { id }, input: { isWanted }, asCaller }) {
      const [email] = await db.sql`select from "user" where id = ${caller.id} and "emailVerified"`;
      await asCaller(async (sql) => {
        await requireMember(sql, id!);
        if (!isWanted) return sql`delete from circle_bulletin where circle = ${id}`;
        if (!email) refuse(409, 'noEmail', 'Add an email address to the account first.');
        return sql`
          insert into circle_bulletin
          select id, me(), ${randomBytes(24).toString('base64url')},
            timezone(zone, ${new Date(now())}::timestamptz)::date - 1
          from circle where id = ${id} on conflict do nothing`;
      });
    },
  });
