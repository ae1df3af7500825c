import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import type { CatalogEntry } from '../../core/catalog-entry.ts';
import { circleGames, type CircleGame } from './rules/games.ts';

export const catalog: readonly CatalogEntry[] = catalogOf(brand);

export const games: readonly CircleGame[] = circleGames(catalog);
