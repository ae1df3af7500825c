import { eventEntry } from '../../core/event-game.ts';
import card from './copy/quarry-card.json';
import { design } from './rules/game.ts';

export default eventEntry(design, {
  ...card,
  emblem: ['....o', '...##', '.o###', '.####', '#####'],
});
