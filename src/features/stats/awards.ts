import type { Badge } from '../../core/badges.ts';
import type { Streaks } from '../../core/streaks.ts';
import { card, soft } from '../../ui/controls.ts';
import { h, type Child } from '../../ui/dom.ts';
import { formatNumber, plural } from '../../ui/format.ts';
import { fill } from '../../ui/text.ts';
import './awards.css';
import copy from './copy/stats-screen.json';
import { MILESTONES, nextMilestone } from './rules/milestones.ts';

function milestonesCard(streaks: Streaks): HTMLElement {
  const next = nextMilestone(streaks);
  const stone = (days: number): HTMLElement => {
    const reached = days <= streaks.best;
    const state = reached ? 'set' : days === next.days && 'typed';
    return h(
      'li',
      { class: 'stone', 'data-state': state },
      h('span', { 'aria-hidden': 'true' }, days),
      h('span', { class: 'sr-only' }, fill(reached ? copy.reached : copy.notReached, { n: days })),
    );
  };
  const left = next.days - streaks.current;
  return card(
    copy.milestones,
    h('ol', { class: 'milestones' }, MILESTONES.map(stone)),
    soft(plural(next.isNew ? copy.toGo : copy.toGoAgain, left, { days: formatNumber(next.days) })),
  );
}

const isEarned = ({ have, needs }: Badge): boolean => have >= needs;

const STONES: Record<string, string> = { '#': 'light', o: 'gilt' };

function badgeItem(badge: Badge): HTMLElement {
  const { name, rule, picture, have, needs } = badge;
  const earned = isEarned(badge);
  const stones = [...picture.replaceAll(' ', '')].map((mark) => h('i', { class: STONES[mark] }));
  const status = earned
    ? copy.earned
    : needs > 1
      ? fill(copy.soFar, { n: have, of: needs })
      : copy.notYet;
  return h(
    'li',
    { 'data-earned': earned },
    h('span', { class: 'award-picture', 'aria-hidden': 'true' }, stones),
    h(
      'div',
      {},
      h('p', {}, h('b', {}, name), ' ', h('span', { class: 'tag' }, status)),
      soft(rule),
    ),
  );
}

function badgesCard(badges: Badge[]): HTMLElement {
  const earned = badges.filter(isEarned);
  const inOrder = [...earned, ...badges.filter((badge) => !isEarned(badge))];
  return card(
    copy.badges,
    soft(fill(copy.earnedOf, { n: earned.length, of: badges.length })),
    h('ul', { class: 'awards' }, inOrder.map(badgeItem)),
  );
}

export const awardCards = (streaks: Streaks, badges: Badge[]): Child => [
  milestonesCard(streaks),
  badges.length > 0 && badgesCard(badges),
];
