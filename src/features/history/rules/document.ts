import * as v from 'valibot';
import { upgradeRound } from '../../../core/format-1.ts';
import { isObject } from '../../../core/json.ts';
import { mergeRounds } from '../../../core/round-merge.ts';
import { roundFields, roundSchema } from '../../../core/round-schema.ts';
import type { Round } from '../../../core/round.ts';
import { finite, type Schema } from '../../../core/schema.ts';
import { chosenSettings } from '../../../core/settings.ts';
import {
  eachList,
  type Fault,
  type History,
  type Lists,
  type Reading,
  type Site,
} from './history.ts';

// The JSON object that a backup file and a transfer link both hold.

export const FORMAT = 'word-game-history';
export const VERSION = 2;

const NAME_SHOWN = 40;
/** No record nests this far, and one that nests very far cannot be stored or compared. */
const DEEPEST = 12;

export const toDocument = ({ lists, ...history }: History, site: Site): object => ({
  format: FORMAT,
  version: VERSION,
  site: site.id,
  name: site.name,
  ...history,
  ...eachList(site.lists, ({ field }) => lists[field] ?? []),
});

/** Why this release of this site cannot read a document's contents, if it cannot. */
export function headingFault(data: unknown, site: Site): Fault | undefined {
  if (!isObject(data) || data.format !== FORMAT) return { fault: 'foreign' };
  if (typeof data.version === 'number' && data.version > VERSION) return { fault: 'newer' };
  if ((data.version !== 1 && data.version !== VERSION) || typeof data.site !== 'string')
    return { fault: 'damaged' };
  if (data.site === site.id) return undefined;
  const name = typeof data.name === 'string' && data.name !== site.name ? data.name : data.site;
  return { fault: 'otherGame', name: [...name.slice(0, 99)].slice(0, NAME_SHOWN).join('') };
}

const contentsSchema = v.object({
  player: v.object({ name: v.string(), createdAt: finite }),
  settings: v.record(v.string(), v.unknown()),
  rounds: v.array(v.unknown()),
});

const listsSchema = ({ lists }: Site): Schema<Lists> =>
  v.object(
    v.entriesFromList(
      lists.map(({ field }) => field),
      v.optional(v.array(v.unknown())),
    ),
  );

const isShallow = (value: unknown, room = DEEPEST): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (room > 0 && Object.values(value).every((inner) => isShallow(inner, room - 1)));

/** Gives a reader of rounds in either format. Each result is worked out again, not believed. */
function roundReader({ catalog }: Site): (data: unknown) => Round | 'notHere' | undefined {
  const place = v.object(roundFields);
  const schemas = new Map(catalog.map((entry) => [entry, roundSchema(entry.rules)]));
  return (data) => {
    if (!isShallow(data) || !v.is(place, data)) return undefined;
    const entry = catalog.find(({ id }) => id === data.game);
    if (!entry) return 'notHere';
    const parsed = 'turns' in data && v.safeParse(schemas.get(entry)!, data);
    const round = parsed
      ? parsed.success && mergeRounds(entry.rules, parsed.output, parsed.output)
      : upgradeRound(entry, data);
    if (!round) return undefined;
    return entry.canShow?.(round) === false ? 'notHere' : round;
  };
}

/** All of the history, or the first fault: half a restore would pass for a whole one. */
export function readDocument(data: unknown, site: Site): Reading {
  const fault = headingFault(data, site);
  if (fault) return fault;
  const given = v.safeParse(listsSchema(site), data);
  if (!given.success || !v.is(contentsSchema, data)) return { fault: 'damaged' };
  const { player, settings } = data;
  const lists = eachList(site.lists, ({ field }) => given.output[field] ?? []);
  const read = data.rounds.map(roundReader(site));
  if (read.includes(undefined)) return { fault: 'badRound', place: read.indexOf(undefined) + 1 };
  for (const list of site.lists) {
    const records = lists[list.field]!;
    const at = records.findIndex((record) => !isShallow(record) || !v.is(list.kind.schema, record));
    const bad = records[at];
    // A record that has a version of its own can be newer than the document that holds it.
    if (isObject(bad) && Number(bad.version) > 1) return { fault: 'newer' };
    if (at >= 0) return { fault: 'badRecord', place: at + 1, list };
  }
  const rounds = read.filter((round) => typeof round === 'object');
  const history = {
    player: { name: player.name, createdAt: player.createdAt },
    settings: chosenSettings((name) => (name === 'name' ? undefined : settings[name])),
    rounds: rounds.filter(({ turns }) => turns.length > 0),
    lists,
  };
  return { history, notHere: read.length - rounds.length };
}
