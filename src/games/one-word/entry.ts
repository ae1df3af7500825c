import { shareOfPoints, type CatalogEntry } from '../../core/catalog-entry.ts';
import card from './copy/one-word-card.json';
import { rules } from './rules/game.ts';

const entry: CatalogEntry<typeof rules> = {
  ...card,
  id: rules.id,
  rules,
  band: '--band-dusk',
  firstDay: '2026-12-01',
  emblem: ['..o..', '.oo..', '..o..', '..o..', '#####'],
  streakByPlaying: true,
  needsCompany: true,
  points: shareOfPoints,
};

export default entry;
