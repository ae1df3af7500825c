import { brand } from 'virtual:brand';
import { catalogOf } from '../../../catalog.ts';
import { circleGames } from '../rules/games.ts';
import { surveySources, type Job, type Outcome } from './survey.ts';

/** The page stops while it takes in a message, so the results go ahead in small ones. */
const RESULTS_A_MESSAGE = 4000;

const games = circleGames(catalogOf(brand));

addEventListener('message', async ({ data }: MessageEvent<Job>) => {
  const outOfMemory = (): Outcome => ({ fault: 'unreadable' });
  const outcome = await surveySources(data, games, brand.id).catch(outOfMemory);
  const results = 'survey' in outcome ? outcome.survey.results : [];
  while (results.length > 0) postMessage(results.splice(0, RESULTS_A_MESSAGE));
  postMessage(outcome);
});
