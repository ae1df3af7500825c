import * as v from 'valibot';
import { attempt } from '../../../core/attempt.ts';
import { addDays, daysBetween, type Day } from '../../../core/calendar.ts';
import { compareText, groupBy } from '../../../core/lists.ts';
import { packText, unpackText } from '../../../core/packed-text.ts';
import { addResults } from './changes.ts';
import { withoutTilde } from './chat/names.ts';
import {
  CIRCLE_VERSION,
  circleSchema,
  type Circle,
  type Entry,
  type Result,
  type Slot,
} from './circle.ts';
import { nameResolver, slotKeyIn } from './keys.ts';
import { currentEdits, currentResults, myResults, playersIn, type OwnRounds } from './ledger.ts';
import { mergeCircles } from './merge.ts';

export const FILE_FORMAT = 'circle';
/** Past this a link is cut short by too many apps to be worth offering. */
export const LINK_LIMIT = 16_000;
const UNPACKED_LIMIT = 1_000_000;

export type SentCircleFault = 'damagedCircle' | 'newerCircle' | 'foreignCircle' | 'hugeCircle';
export type SentCircle = { circle: Circle } | { fault: SentCircleFault };

/** One player's results in one game: the days between them, and an index into the scores for each. */
type Series = [player: string, game: string, first: Day, gaps: number[], scores: number[]];

/** All of a result but its slot. */
type Detail = Omit<Result, keyof Slot>;

/** Leaves out what means something on one device only. */
const withoutResults = (circle: Circle): Circle => ({
  ...circle,
  me: null,
  meSince: undefined,
  entries: [],
  undone: [],
});

/** The circle as others should see it: with the sender's own rounds, and nobody marked as "me". */
export const forSending = (circle: Circle, own: OwnRounds | null): Circle =>
  addResults(withoutResults(circle), currentResults(circle, myResults(circle, own)), 1);

/** Names in the record that the table does not show: merged, renamed or left out. */
export const hiddenNames = ({ aliases }: Circle): string[] =>
  aliases.flatMap(({ from, to }) => (to === from || to === withoutTilde(from) ? [] : from));

/** The circle with only the names that its table shows. */
export function withoutHiddenNames(circle: Circle): Circle {
  const shownAs = nameResolver(circle);
  const renamed = <T extends Slot>(slots: T[]): T[] =>
    slots.flatMap((slot) => {
      const player = shownAs(slot.player);
      return player === null ? [] : { ...slot, player };
    });
  const shown = new Set(playersIn(circle).map(({ name }) => name));
  const apart = circle.apart.filter((pair) => pair.split('\n').every((name) => shown.has(name)));
  const aliases = circle.aliases.filter(({ from, to }) => from === to);
  const edits = renamed(currentEdits(circle));
  return addResults(
    { ...withoutResults(circle), aliases, apart, edits },
    renamed(circle.entries),
    1,
  );
}

/** Merges a circle that was sent. Its new results arrive as one import, which can be undone. */
export const receive = (mine: Circle | undefined, theirs: Circle, now: number): Circle =>
  addResults(mergeCircles(mine, withoutResults(theirs)), theirs.entries, now);

export const circleFile = (circle: Circle, site: string): string =>
  JSON.stringify({ format: FILE_FORMAT, site, circle });

export function circleCode(circle: Circle, site: string): string {
  const scores = new Map<string, number>();
  const indexOf = ({ value, outOf, tags, bare, sender }: Detail): number => {
    const key = JSON.stringify({
      value,
      outOf,
      tags: tags?.length ? tags : undefined,
      bare,
      sender,
    });
    return scores.get(key) ?? scores.set(key, scores.size).size - 1;
  };
  // Of two results for one puzzle the first stands, so every first one is written before any second.
  const rivals = groupBy(circle.entries, slotKeyIn(circle));
  const placed = [...rivals.values()]
    .flatMap((entries) => entries.map((entry, place) => ({ ...entry, place })))
    .sort((one, other) => one.place - other.place || compareText(one.day, other.day));
  const runs = groupBy(placed, ({ place, game, player }) => `${place}\n${game}\n${player}`);
  const series = [...runs.values()].map((run): Series => {
    const { player, game, day: first } = run[0]!;
    const gaps = run.map(({ day }, index) => daysBetween(run[index - 1]?.day ?? first, day));
    return [player, game, first, gaps, run.map(indexOf)];
  });
  return packText(
    JSON.stringify({
      format: FILE_FORMAT,
      site,
      circle: { ...circle, entries: [] },
      series,
      scores: [...scores.keys()].map((key): unknown => JSON.parse(key)),
    }),
  );
}

/** Throws on a wrong shape. The caller checks the entries that come out. */
function entriesOf(series: Series[], scores: Detail[]): Entry[] {
  return series.flatMap(([player, game, first, gaps, indexes]) => {
    let day = first;
    return gaps.map((gap, index) => {
      day = addDays(day, gap);
      return { ...scores[indexes[index]!]!, player, game, day, batch: 1 };
    });
  });
}

export const looksLikeCircleFile = (text: string): boolean =>
  new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FILE_FORMAT}"`).test(text.slice(0, 200));

const envelope = v.looseObject({ circle: v.looseObject({}) });

export function readCircleFile(text: string, site: string): SentCircle {
  const data: unknown = attempt(() => JSON.parse(text));
  if (!v.is(envelope, data)) return { fault: 'damagedCircle' };
  if (attempt(() => Number(data.circle.version) > CIRCLE_VERSION)) return { fault: 'newerCircle' };
  if (data.site !== site) return { fault: 'foreignCircle' };
  const entries = data.series
    ? attempt(() => entriesOf(data.series as Series[], data.scores as Detail[]))
    : data.circle.entries;
  const { success, output } = v.safeParse(circleSchema, { ...data.circle, entries });
  return success ? { circle: output } : { fault: 'damagedCircle' };
}

export function readCircleCode(code: string, site: string): SentCircle {
  if (code.length > 4 * LINK_LIMIT) return { fault: 'hugeCircle' };
  // A link at the end of a sentence often takes the punctuation with it.
  const unpacked = unpackText(/^[\w-]*/.exec(code)![0], UNPACKED_LIMIT);
  if ('text' in unpacked) return readCircleFile(unpacked.text, site);
  return { fault: unpacked.fault === 'tooLarge' ? 'hugeCircle' : 'damagedCircle' };
}
