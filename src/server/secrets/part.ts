import { brand } from 'virtual:brand';
import type { Part, Services } from '../part.ts';
import { inboxRoutes } from './inboxes.ts';
import { makerRoutes } from './making.ts';
import { playerRoutes } from './playing.ts';

/** What Create gains from a server: secret friend puzzles, and packs that collect their results. */
export const secretsPart = (services: Services): Part =>
  brand.features.create
    ? { routes: [makerRoutes, playerRoutes, inboxRoutes].flatMap((make) => make(services)) }
    : {};
