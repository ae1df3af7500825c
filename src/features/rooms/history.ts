import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import { collectResults } from '../../host/room-results.ts';

export const collectAllResults = (): Promise<void> =>
  collectResults(catalogOf(brand).map(({ rules }) => rules));
