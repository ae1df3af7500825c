import { brand } from 'virtual:brand';
import { catalog } from '../../../catalog.ts';
import resultCopy from '../../../games/word/copy/result.json';
import { circleGames } from '../rules/games.ts';
import { surveySources, type Job, type Outcome } from './survey.ts';

const games = circleGames({ ...brand, lateMark: resultCopy.shareLate }, catalog);

addEventListener('message', async ({ data }: MessageEvent<Job>) => {
  const outOfMemory = (): Outcome => ({ fault: 'unreadable' });
  postMessage(await surveySources(data, games, brand.id).catch(outOfMemory));
});
