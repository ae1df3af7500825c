import { brand } from 'virtual:brand';
import { keyed } from '../../core/kind.ts';
import { cleanName } from '../../core/names.ts';
import { roundKind } from '../../core/round-merge.ts';
import { roundsOf } from '../../host/rounds.ts';
import { askToPersist, restore } from '../../store/exchange.ts';
import { store } from '../../store/index.ts';
import { player } from '../../store/player.ts';
import { settingRecords, settings } from '../../store/settings.ts';
import { today } from '../../ui/clock.ts';
import type { History, Site } from './rules/history.ts';
import { planMerge, type MergePlan } from './rules/merge-plan.ts';

/** This device's history. Samples are never stored, so none is in it. */
export async function readDevice({ catalog, lists }: Site): Promise<History> {
  const collections = lists.map(({ kind }) => store.collection(kind));
  const games = catalog.map(({ rules }) => roundsOf(rules));
  await store.refresh();
  const [listed, rounds] = await Promise.all([
    Promise.all(collections.map((records) => records.list())),
    Promise.all(games.map((records) => records.list())),
  ]);
  const { name = '', ...chosen } = settings.chosen();
  return {
    player: { name, createdAt: player.peek().createdAt },
    settings: chosen,
    rounds: rounds.flat(),
    lists: Object.fromEntries(lists.map(({ field }, at) => [field, listed[at]])),
  };
}

export async function planFor(theirs: History, site: Site): Promise<MergePlan> {
  const name = cleanName(theirs.player.name, brand.language.code);
  return planMerge(
    await readDevice(site),
    { ...theirs, player: { ...theirs.player, name } },
    site,
    today(),
  );
}

/** Rejects, with nothing changed, when the browser will not store it. */
export async function carryOut(plan: MergePlan, theirs: History, site: Site): Promise<void> {
  const rounds = [...plan.added, ...plan.advanced];
  await restore(store, [
    ...site.catalog.flatMap(({ id, rules }) =>
      keyed(
        roundKind(rules),
        rounds.filter(({ game }) => game === id),
      ),
    ),
    ...site.lists.flatMap(({ field, kind }) => keyed(kind, plan.lists[field] ?? [])),
    ...settingRecords(plan.settings),
  ]);
  if (plan.name) settings.change({ name: plan.name });
  const mine = player.peek();
  player.save({ ...mine, createdAt: Math.min(mine.createdAt, theirs.player.createdAt) });
  askToPersist();
}
