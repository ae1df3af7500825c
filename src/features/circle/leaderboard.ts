import { linkButton } from '../../ui/button.ts';
import { card } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import copy from './copy/circle.json';
import { readGroup } from './group.ts';
import { latestSeason, seasonTable } from './rules/season.ts';
import { address } from './view/parts.ts';
import { seasonLine } from './view/phrases.ts';
import { standings } from './view/standings.ts';

/** The season's table for Stats, or null while the circle has no players in it. */
export async function circleLeaderboard(): Promise<HTMLElement | null> {
  const group = await readGroup();
  if (!group) return null;
  const { ledger } = group;
  const season = latestSeason(ledger);
  if (seasonTable(ledger, season).length === 0) return null;
  return card(
    ledger.settings.name,
    h('p', { class: 'soft' }, seasonLine(ledger, season)),
    standings(group, season),
    linkButton(copy.open, address()),
  );
}
