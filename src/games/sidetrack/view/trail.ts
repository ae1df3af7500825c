import { wiki } from 'virtual:wiki';
import { formatClock } from '../../../host/clock.ts';
import { ruleList } from '../../../host/frame.ts';
import { soft } from '../../../ui/controls.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/sidetrack.json';
import { MOST_CLICKS, SCORING, TOP_SCORE } from '../rules/game.ts';
import './sidetrack.css';

/** The articles of a run, as stepping stones. Those of a `fresh` one are laid in turn. */
export function steppingStones(
  trail: readonly string[],
  hasArrived: boolean,
  fresh = false,
): HTMLElement {
  const step = (title: string, at: number): HTMLElement => {
    const isLast = at === trail.length - 1;
    const state = at === 0 || (isLast && hasArrived) ? 'set' : isLast ? 'out' : 'near';
    const stone = h('i', { class: 'stone', 'data-state': state, 'aria-hidden': 'true' }, at || '');
    return withVars(h('li', {}, stone, title), { turn: at / trail.length });
  };
  return h('ol', { class: fresh ? 'trail laying' : 'trail' }, trail.map(step));
}

export const runText = (clicks: number, seconds: number): string =>
  fill(copy.run, { clicks: plural(copy.clicks, clicks), time: formatClock(seconds) });

/** Says, before anything is asked of it, that the game needs another site. */
export const wikiNotice = (): string =>
  fill(copy.notice, { wiki: wiki.name, host: new URL(wiki.api).host });

export const help = (): Child => [
  steppingStones(copy.example.split('|'), true),
  ruleList(
    copy.helpAim,
    copy.helpLinks,
    fill(copy.helpScore, { ...SCORING, top: TOP_SCORE, most: MOST_CLICKS }),
    copy.helpTrouble,
  ),
  soft(wikiNotice()),
];
