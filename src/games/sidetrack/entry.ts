import { shareOfPoints, type CatalogEntry } from '../../core/catalog-entry.ts';
import card from './copy/sidetrack-card.json';
import { rules } from './rules/game.ts';

const entry: CatalogEntry<typeof rules> = {
  ...card,
  id: rules.id,
  rules,
  band: '--band-trail',
  firstDay: '2026-12-01',
  emblem: ['..##o', '..#..', '..###', '....#', 'o####'],
  points: shareOfPoints,
};

export default entry;
