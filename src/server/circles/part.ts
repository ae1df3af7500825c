import { brand } from 'virtual:brand';
import type { Part, Services } from '../part.ts';
import { bulletinRoute, sendBulletins } from './bulletins.ts';
import { doorRoutes } from './door.ts';
import { keepGuestsSeats, passOnCircles } from './members.ts';
import { createPusher } from './push.ts';
import { reminderRoutes, sendReminders } from './reminders.ts';
import { enterPlayed, enterRounds } from './rounds.ts';
import { circleRoutes } from './routes.ts';
import { unsubscribeRoutes } from './unsubscribe.ts';

export async function circlesPart(services: Services): Promise<Part> {
  if (!brand.features.circle) return {};
  const { now } = services;
  const push = await createPusher(services);
  return {
    routes: [
      ...doorRoutes(services),
      ...circleRoutes(services, push.publicKey),
      bulletinRoute(services),
      ...unsubscribeRoutes(services),
      ...reminderRoutes(push),
    ],
    onSynced: (sql, caller, changes) => enterRounds(sql, caller.id, changes, now()),
    async beforeAbsorb(sql, guest, account) {
      await keepGuestsSeats(sql, guest, account.id);
      // Sync has joined the two histories by now, and each has rounds that the other's circles lack.
      for (const member of [guest, account.id]) await enterPlayed(sql, account.id, member, now());
    },
    beforeDelete: async (sql, player) => void (await passOnCircles(sql, player)),
    async tick() {
      await sendReminders(services, push);
      await sendBulletins(services);
    },
  };
}
