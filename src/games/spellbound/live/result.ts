import { addressOf } from '../../../core/catalog-entry.ts';
import type { Round } from '../../../core/round.ts';
import type { LiveRound } from '../../../host/room-screen.ts';
import { buttons } from '../../../ui/button.ts';
import { figures } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { shareButtons, siteAddress } from '../../../ui/share.ts';
import { fill } from '../../../ui/text.ts';
import gameCopy from '../copy/spellbound.json';
import entry from '../entry.ts';
import type { LiveMove, LiveView, LiveWhy } from '../rules/live.ts';
import { matchesIn, matchRecord } from '../rules/matches.ts';
import { verdictOf } from '../view/matches.ts';
import { createRosette } from '../view/rosette.ts';
import { allAnswers, wordGroup } from '../view/word-lists.ts';
import copy from './copy/online-spellbound.json';

export type Match = LiveRound<LiveView, LiveMove, LiveWhy>;

export const scores = ({ me, rival }: LiveView): HTMLElement =>
  figures([
    { label: gameCopy.you, value: me.score },
    { label: rival.name, value: rival.score },
  ]);

export function liveRecord(rounds: readonly Round[]): HTMLElement {
  const record = matchRecord(matchesIn(rounds));
  return figures(
    (['won', 'drawn', 'lost'] as const).map((kind) => ({ label: copy[kind], value: record[kind] })),
  );
}

export function matchResult({ view, waysOn }: Match, isFresh: boolean): HTMLElement {
  const { me, rival, letters = '', outOf } = view;
  const { outcome, isWalkover, answers, theirs } = view.end!;
  const { name } = rival;
  const rosette = createRosette();
  rosette.lay(me.score / outOf, isFresh);
  const line = fill(copy.share, { title: entry.title, mine: me.score, theirs: rival.score });
  return h(
    'section',
    { class: 'game-result' },
    rosette.el,
    h(
      'div',
      { class: 'stack spell-verdict' },
      h('h2', { tabindex: -1 }, verdictOf({ won: 1, drawn: 0, lost: -1 }[outcome], 0, name)),
      isWalkover && h('p', {}, fill(outcome === 'won' ? copy.walkover : copy.forfeit, { name })),
      scores(view),
    ),
    waysOn,
    h(
      'div',
      { class: 'card' },
      wordGroup(
        fill(gameCopy.onlyRival, { name }),
        theirs.filter((word) => !me.found.includes(word)),
      ),
      allAnswers({ letters, answers }, me.found),
    ),
    buttons(shareButtons(() => `${line}\n${siteAddress(addressOf(entry, 'live'))}`)),
  );
}
