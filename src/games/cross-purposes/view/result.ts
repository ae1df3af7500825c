import { shelfResult } from '../../../host/shelf-result.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { plural } from '../../../ui/format.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import devices from '../copy/cross-purposes-devices.json';
import copy from '../copy/cross-purposes.json';
import { deviceOf, piecesOf } from '../rules/clue.ts';
import { TOP_SCORE } from '../rules/game.ts';
import type { CrypticSession } from './board.ts';
import { explanation, workingPicture } from './working.ts';

export function result(
  context: ScreenContext,
  session: CrypticSession,
  fresh: boolean,
): HTMLElement {
  const { clue, misses, hints } = session.state;
  const { status, score } = session.round;
  const isWon = status === 'won';
  const tries = plural(copy.tries, misses.length + Number(isWon));
  const account = `${tries}, ${hints > 0 ? plural(copy.hints, hints) : copy.noHints}`;
  if (fresh) feedback(isWon ? 'win' : 'low');
  return shelfResult(context, session, {
    picture: workingPicture(clue, fresh),
    headline: !isWon ? copy.lost : score === TOP_SCORE ? copy.perfect : copy.won,
    summary: h('p', {}, h('b', {}, plural(copy.points, score)), ` · ${account}`),
    note: card(devices[deviceOf(piecesOf(clue.parse))], explanation(clue)),
    details: soft(copy.credit),
    share: () => ({
      symbols: '💡'.repeat(hints) + '⬛'.repeat(misses.length) + (isWon ? '🟦' : '❌'),
      words: `${isWon ? copy.won : copy.lost}: ${account}`,
    }),
  });
}
