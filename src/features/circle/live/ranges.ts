import type { Day } from '../../../core/calendar.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { animate } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/online-circle.json';
import type { Page } from '../group.ts';
import { nameResolver } from '../rules/keys.ts';
import type { LiveCircle, Reveal } from '../rules/live.ts';
import { nameText, tinted } from '../view/parts.ts';
import { pointsText } from '../view/phrases.ts';

const REVEAL_MS = 4000;
const LONGEST_WAIT_MS = 700;

/** The day that was last revealed, which a redraw must not replay. */
let revealed: Day | undefined;
addEventListener('hashchange', () => (revealed = undefined));

function rangeRow(page: Page, { player, ends, from, to, score }: Reveal['ranges'][0]): HTMLElement {
  return h(
    'li',
    {},
    h(
      'p',
      { class: 'spread' },
      h('b', {}, nameText(player)),
      h('span', {}, score > 0 ? pointsText(score) : copy.missed),
    ),
    h(
      'div',
      { class: 'live-range', 'aria-hidden': 'true' },
      withVars(tinted(page, player, h('i')), { from, to }),
    ),
    soft(fill(copy.range, { from: ends[0]!, to: ends[1]! })),
  );
}

/** Everyone's Margin range on one scale, uncovered from the worst to the best. */
export function rangesCard(page: Page, live: LiveCircle, day: Day): Child {
  const reveal = live.reveals.find((one) => one.day === day);
  const shownAs = nameResolver(live.circle);
  const rows = (reveal?.ranges ?? []).flatMap((range) => {
    const player = shownAs(range.player);
    return player === null ? [] : rangeRow(page, { ...range, player });
  });
  if (!reveal || rows.length < 2) return null;
  const wait = Math.min(LONGEST_WAIT_MS, REVEAL_MS / rows.length);
  for (const [index, row] of revealed === day ? [] : rows.entries())
    animate(row, { opacity: [0, 1] }, { duration: 380, delay: index * wait, fill: 'backwards' });
  revealed = day;
  return card(
    copy.ranges,
    h('p', { lang: 'en' }, reveal.question),
    soft(fill(copy.rangesAnswer, { answer: reveal.answer })),
    withVars(h('ol', { class: 'live-ranges' }, rows), { answer: reveal.answerAt }),
  );
}
