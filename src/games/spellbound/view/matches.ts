import { brand } from 'virtual:brand';
import { cleanName } from '../../../core/names.ts';
import type { Round } from '../../../core/round.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/spellbound.json';
import { levelOf } from '../rules/bot.ts';
import type { Rival } from '../rules/game.ts';
import { matchesIn, signOf } from '../rules/matches.ts';

const MATCHES_SHOWN = 10;

/** A rival's name as it is shown. */
export function rivalName(mode: string, rival?: Rival): string {
  if (!rival) return '';
  const level = mode === 'bot' && levelOf(rival);
  return level ? copy[`${level}Name`] : cleanName(rival.name, brand.language.code) || copy.aFriend;
}

export const verdictOf = (score: number, against: number, name: string): string =>
  fill(score === against ? copy.draw : score > against ? copy.youWin : copy.rivalWins, { name });

/** The latest races, each with its rival and both scores. */
export function matchList(rounds: readonly Round[]): Child {
  const rows = matchesIn(rounds)
    .slice(0, MATCHES_SHOWN)
    .map((match) => {
      const { round, rival, score, against } = match;
      const name = rivalName(round.mode, rival);
      return listRow(
        h('bdi', {}, name),
        verdictOf(signOf(match), 0, name),
        h('b', {}, `${score}–${against}`),
      );
    });
  return (
    rows.length > 0 && h('section', {}, h('h3', {}, copy.matches), h('ul', { class: 'rows' }, rows))
  );
}
