import { h, setAttribute, withVars } from '../../../ui/dom.ts';
import { pop } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/spellbound.json';
import { rankIndex, RANKS, rankScores } from '../rules/ranks.ts';

export const rankName = (index: number): string => copy[RANKS[index]!.id];

/** What the next rank takes, or that there is none. */
export function nextRank(score: number, total: number): string {
  const next = rankIndex(score, total) + 1;
  const needed = rankScores(total)[next];
  return needed === undefined
    ? copy.everyWord
    : fill(copy.toRank, { n: needed - score, rank: rankName(next) });
}

/** The rank, and a course of stones with one for each rank to climb. */
export function createProgress(total: number): {
  el: HTMLElement;
  update(score: number, here: boolean): void;
} {
  const [rank, next] = [h('b'), h('span', { class: 'soft' })];
  const scores = rankScores(total);
  const stones = scores.slice(1).map(() => h('i'));
  const bar = h(
    'div',
    {
      class: 'spell-bar',
      role: 'progressbar',
      'aria-label': copy.progress,
      'aria-valuemax': total,
    },
    stones,
  );
  return {
    el: h('div', { class: 'spell-progress' }, h('p', {}, rank, ' ', next), bar),
    update(score, here) {
      const name = rankName(rankIndex(score, total));
      if (here && name !== rank.textContent) pop(rank);
      rank.textContent = name;
      next.textContent = nextRank(score, total);
      setAttribute(bar, 'aria-valuenow', score);
      setAttribute(bar, 'aria-valuetext', `${name}, ${fill(copy.pointsOf, { score, total })}`);
      stones.forEach((stone, at) => {
        const filled = (score - scores[at]!) / (scores[at + 1]! - scores[at]!);
        withVars(stone, { filled: Math.max(0, Math.min(1, filled)) });
      });
    },
  };
}
