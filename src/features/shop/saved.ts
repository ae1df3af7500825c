import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import { roundsOf, type Rounds } from '../../host/rounds.ts';
import type { Round } from '../../core/round.ts';
import { store } from '../../store/index.ts';
import { settings } from '../../store/settings.ts';
import type { Collection } from '../../store/store.ts';
import { KINDS } from './rules/goods.ts';
import { countOf, ledgerKind, purseOf, type Line, type Purse } from './rules/ledger.ts';

export const ledger: Collection<Line> = store.collection(ledgerKind);

const games: Rounds<Round>[] = catalogOf(brand).map(({ rules }) => roundsOf(rules));

export async function readPurse(): Promise<Purse> {
  const [lines, ...rounds] = await Promise.all([
    ledger.list(),
    ...games.map((game) => game.list('daily')),
  ]);
  return purseOf(rounds.flat(), lines);
}

export function watchPurse(listener: () => void, signal: AbortSignal): void {
  for (const records of [ledger, ...games]) records.watch(listener, signal);
}

/** Takes off a look whose purchase did not stand. One that is not known yet may still be syncing. */
export function wearOnlyWhatIsPaid(purse: Purse): void {
  const worn = settings.get();
  const isUnpaid = (wanted: string): boolean =>
    purse.unpaid.some(({ item }) => item === wanted) && countOf(purse, wanted) === 0;
  for (const kind of KINDS) if (isUnpaid(worn[kind])) settings.change({ [kind]: '' });
  const stars = countOf(purse, 'star');
  if (stars !== Number(worn.stars) && (stars > 0 || isUnpaid('star')))
    settings.change({ stars: `${stars}` });
}
