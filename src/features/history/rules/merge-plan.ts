import type { Day } from '../../../core/calendar.ts';
import type { CatalogEntry } from '../../../core/catalog-entry.ts';
import { sameJson } from '../../../core/json.ts';
import { keyed, type Kind } from '../../../core/kind.ts';
import { groupBy } from '../../../core/lists.ts';
import { replay } from '../../../core/play.ts';
import { roundKind } from '../../../core/round-merge.ts';
import { isOver, type Round } from '../../../core/round.ts';
import type { Settings } from '../../../core/settings.ts';
import {
  countRecords,
  eachList,
  type History,
  type List,
  type Lists,
  type Site,
} from './history.ts';

/** What taking in a history would do, by the merges that the store itself will use. */
export interface MergePlan {
  added: Round[];
  /** Rounds that are here too, and that the other copy changes. */
  advanced: Round[];
  lists: Lists;
  settings: Partial<Settings>;
  name: string;
  /** How many rounds deserve a word in the preview, by what becomes of them. */
  notes: { pooled: number; same: number; differing: number; coming: number };
}

/** A record as it would be after a restore. What is here counts as the later. */
const joined = <T>({ merge }: Kind<T>, mine: T | undefined, theirs: T): T =>
  mine === undefined ? theirs : merge === 'latest' ? mine : merge(mine, theirs);

/** Pairs each of their records with this device's copy. A file that was edited may list one twice. */
function pairs<T>(kind: Kind<T>, mine: T[], theirs: T[]): [mine: T | undefined, theirs: T][] {
  const own = new Map(keyed(kind, mine));
  return [...groupBy(keyed(kind, theirs), ([key]) => key)].map(([key, copies]) => [
    own.get(key),
    copies.map(([, record]) => record).reduce((all, record) => joined(kind, all, record)),
  ]);
}

function planRounds(
  plan: MergePlan,
  { rules, ...entry }: CatalogEntry,
  mine: Round[],
  theirs: Round[],
  today: Day,
): void {
  const kind = roundKind(rules);
  const ofGame = ({ game }: Round): boolean => game === rules.id;
  const looksAlike = (a: Round, b: Round): boolean =>
    a.status === b.status &&
    sameJson(replay(rules, a), replay(rules, b)) &&
    sameJson(a.tags, b.tags);
  for (const [own, round] of pairs(kind, mine.filter(ofGame), theirs.filter(ofGame))) {
    const after = joined(kind, own, round);
    if (round.mode === 'daily' && round.key > today) plan.notes.coming++;
    else if (!own) plan.added.push(round);
    else if (!looksAlike(after, own)) {
      plan.advanced.push(round);
      if ('tries' in entry && !looksAlike(after, round)) plan.notes.pooled++;
    } else if (isOver(round) && !round.goesOn && !looksAlike(round, own)) plan.notes.differing++;
    else plan.notes.same++;
  }
}

export function planMerge(mine: History, theirs: History, site: Site, today: Day): MergePlan {
  const news = ({ field, kind }: List): unknown[] =>
    pairs(kind, mine.lists[field] ?? [], theirs.lists[field] ?? [])
      .filter(
        ([own, record]) => !own || !sameJson(joined(kind, own, record), joined(kind, own, own)),
      )
      .map(([, record]) => record);
  const plan: MergePlan = {
    added: [],
    advanced: [],
    lists: eachList(site.lists, news),
    settings: Object.fromEntries(
      Object.entries(theirs.settings).filter(([name]) => !(name in mine.settings)),
    ),
    name: mine.player.name ? '' : theirs.player.name,
    notes: { pooled: 0, same: 0, differing: 0, coming: 0 },
  };
  for (const entry of site.catalog) planRounds(plan, entry, mine.rounds, theirs.rounds, today);
  return plan;
}

export const changesNothing = (plan: MergePlan): boolean =>
  !plan.name &&
  countRecords(plan.lists) === 0 &&
  [plan.added, plan.advanced, Object.keys(plan.settings)].every(({ length }) => length === 0);
