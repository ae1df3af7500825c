import { eventEntry } from '../../core/event-game.ts';
import card from './copy/ante-card.json';
import { design } from './rules/game.ts';

export default eventEntry(design, {
  ...card,
  emblem: ['.ooo.', 'oo#oo', 'o###o', 'oo#oo', '.ooo.'],
});
