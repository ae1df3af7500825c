import * as v from 'valibot';
import type { CatalogEntry } from '../core/catalog-entry.ts';
import { upgradeRound } from '../core/format-1.ts';
import { isObject } from '../core/json.ts';
import { chosenSettings } from '../core/settings.ts';
import type { Entry } from './entry.ts';
import { takeIn, type Change } from './exchange.ts';
import { store } from './index.ts';
import { settings } from './settings.ts';

// Format 1 is read and never changed, so a tab of that release plays on undisturbed. Taking it in
// is a merge, which can be cut off or repeated at any point.

const { records, report } = store.inner;
const { journal } = records.options;

/** What has been taken in so far, so that only news from an older tab is taken in again. */
const taken = store.value(
  'format1',
  { rounds: '', settings: {} },
  v.object({ rounds: v.string(), settings: v.record(v.string(), v.unknown()) }),
);

const fieldsOf = (key: string): Record<string, unknown> => {
  const data = records.peek(key);
  return isObject(data) ? data : {};
};

function takeInSettings(): void {
  const old = chosenSettings((name) => fieldsOf('value/settings')[name]);
  const { name } = fieldsOf('value/player');
  if (typeof name === 'string' && name) old.name = name;
  if (fieldsOf('value/samples').removed === true) old.samples = 'removed';
  const before = taken.peek();
  const news = Object.entries(old).filter(
    ([key, value]) => before.settings[key as never] !== value,
  );
  if (news.length === 0) return;
  settings.change(Object.fromEntries(news));
  taken.save({ ...before, settings: old });
}

/** The rounds of a game that the site lacks stay as they are, until it has that game again. */
function upgraded(
  catalog: readonly CatalogEntry[],
  [key, { rev, data }]: [string, Entry],
): Change[] {
  const entry = catalog.find(({ id }) => key.startsWith(`round/${id}/`));
  if (!entry) return [];
  const round = upgradeRound(entry, data, rev);
  const isSound = round && key === `round/${round.game}/${round.mode}/${round.key}`;
  if (!isSound) report('damaged', key);
  return isSound && round.turns.length > 0
    ? [{ key: key.replace('round', 'log'), rev, data: round }]
    : [];
}

/** Takes in what the journal holds, at once: the settings and the latest rounds. */
export function takeInJournal(catalog: readonly CatalogEntry[]): void {
  takeInSettings();
  for (const old of journal.keys('round/')) {
    const note = journal.get(old);
    for (const { key, rev, data } of note ? upgraded(catalog, [old, note]) : []) {
      void records.add(key, { v: 1, rev, data });
    }
  }
}

/** Takes in all the rest, unless nothing has changed since that was last done. */
export async function takeInDatabase(catalog: readonly CatalogEntry[]): Promise<void> {
  const keys = ['format1', 'settings', 'player', 'samples'].map((name) => `value/${name}`);
  const [old] = await Promise.all([
    records.list('round/'),
    ...keys.map((key) => records.read(key)),
  ]);
  takeInSettings();
  const revisions = [...old.values()].reduce((sum, { rev }) => (sum + rev) % 2 ** 48, 0);
  const rounds = [old.size, revisions, ...catalog.map(({ id }) => id)].join(' ');
  if (taken.peek().rounds === rounds) return;
  await takeIn(
    store,
    [...old].flatMap((record) => upgraded(catalog, record)),
  );
  taken.save({ ...taken.peek(), rounds });
}
