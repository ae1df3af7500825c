import { ruleList } from '../../../host/frame.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { formatNumber } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/spellbound.json';
import { RANKS, STREAK_SHARE } from '../rules/ranks.ts';
import { letterRow } from './word-lists.ts';

export function help(): Child {
  const ranks = RANKS.slice(1).map(
    ({ id, share }) => `${copy[id]} ${formatNumber(share, { style: 'percent' })}`,
  );
  const rank = copy[RANKS.find(({ share }) => share === STREAK_SHARE)!.id];
  return [
    letterRow({ letters: 'abeklnt', answers: [] }),
    h('p', {}, copy.helpExample),
    ruleList(
      copy.helpWords,
      copy.helpScore,
      copy.helpBonus,
      fill(copy.helpStreak, { rank }),
      copy.helpKeys,
    ),
    h('h3', {}, copy.ranks),
    h('p', { class: 'soft' }, ranks.join(' · ')),
  ];
}
