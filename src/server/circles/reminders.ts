import type { Day } from '../../core/calendar.ts';
import { REMINDER_LEAD } from '../../features/circle/rules/live.ts';
import { refuse, route, type Route } from '../http/route.ts';
import type { Services } from '../part.ts';
import { requireMember } from './access.ts';
import copy from './copy/online-circle-mail.json';
import { subscriptionSchema, type Pusher } from './push.ts';

const AT_ONCE = 20;

interface Due {
  circle: string;
  session: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  title: string;
  today: Day;
}

/** Reminds each device once a day, in the hours before the results, unless its member has played. */
export async function sendReminders({ db, log, now, once }: Services, push: Pusher): Promise<void> {
  const due = await db.sql<Due>`
    select circle, session, endpoint, p256dh, auth, record #>> '{settings,name}' as title,
      clock::date as today
    from circle_reminder r join circle on id = circle,
      timezone(zone, ${new Date(now())}::timestamptz) clock,
      greatest(play_from, results_from - ${REMINDER_LEAD}) as first_hour
    where sent_until < clock::date
      and extract(hour from clock) between first_hour and first_hour + ${REMINDER_LEAD - 1}
      and exists (select from circle_played(id, clock::date) p
        where p.player = r.player and games = '{}')`;

  const remind = ({ circle, session, endpoint, p256dh, auth, title, today }: Due): Promise<void> =>
    once(`reminder ${circle} ${session} ${today}`, async () => {
      const to = { endpoint, keys: { p256dh, auth } };
      const isAlive = await push.send(to, { title, body: copy.reminder }, REMINDER_LEAD * 3600);
      await (isAlive
        ? db.sql`
          update circle_reminder set sent_until = ${today}
          where circle = ${circle} and session = ${session}`
        : db.sql`delete from circle_reminder where endpoint = ${endpoint}`);
    }).catch(({ code, name }) => log.error({ code: code ?? name }, 'reminder not sent'));

  while (due.length > 0) await Promise.all(due.splice(0, AT_ONCE).map(remind));
}

export const reminderRoutes = (push: Pusher): Route[] => [
  route({
    method: 'PUT',
    path: '/circles/:id/reminder',
    summary: 'Remind this device to play, by its push subscription',
    who: 'player',
    input: subscriptionSchema,
    handle: ({ caller: { session }, params: { id }, input: { endpoint, keys }, asCaller }) =>
      asCaller(async (sql) => {
        await requireMember(sql, id!);
        if (!push.allows(endpoint))
          refuse(400, 'unknownPushService', 'endpoint: is not at a known push service.');
        await sql`delete from circle_reminder where circle = ${id} and session = ${session}`;
        await sql`
          insert into circle_reminder
          values (${id}, me(), ${session}, ${endpoint}, ${keys.p256dh}, ${keys.auth})
          on conflict do nothing`;
      }),
  }),
  route({
    method: 'DELETE',
    path: '/circles/:id/reminder',
    summary: 'Stop reminding this device',
    who: 'player',
    handle: ({ caller: { session }, params: { id }, asCaller }) =>
      asCaller(async (sql) => {
        await requireMember(sql, id!);
        await sql`delete from circle_reminder where circle = ${id} and session = ${session}`;
      }),
  }),
];
