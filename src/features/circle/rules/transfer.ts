import * as v from 'valibot';
import { attempt } from '../../../core/attempt.ts';
import { addDays, daysBetween, type Day } from '../../../core/calendar.ts';
import { compareText, groupBy } from '../../../core/lists.ts';
import { packText, unpackText } from '../../../core/packed-text.ts';
import { addResults, mergeCircles } from './changes.ts';
import { CIRCLE_VERSION, circleSchema, type Circle, type Entry, type Score } from './circle.ts';
import { myResults, slotKeyIn, type OwnRounds } from './ledger.ts';

export const FILE_FORMAT = 'circle';
/** Past this a link is cut short by too many apps to be worth offering. */
export const LINK_LIMIT = 16_000;
const UNPACKED_LIMIT = 1_000_000;

export type SentCircleFault = 'damagedCircle' | 'newerCircle' | 'foreignCircle' | 'hugeCircle';
export type SentCircle = { circle: Circle } | { fault: SentCircleFault };

/** One player's results in one game: the days between them, and an index into the scores for each. */
type Series = [player: string, game: string, first: Day, gaps: number[], scores: number[]];

/** The circle as others should see it: with the sender's own rounds, and nobody marked as "me". */
export function forSending(circle: Circle, own: OwnRounds | null): Circle {
  const mine = myResults(circle, own);
  return { ...addResults({ ...circle, entries: [] }, [...mine, ...circle.entries], 1), me: null };
}

/** Merges a circle that was sent. Its new results arrive as one import, which can be undone. */
export function receive(mine: Circle | undefined, theirs: Circle, now: number): Circle {
  return addResults(mergeCircles(mine, { ...theirs, me: null, entries: [] }), theirs.entries, now);
}

export const circleFile = (circle: Circle, site: string): string =>
  JSON.stringify({ format: FILE_FORMAT, site, circle });

export function circleCode(circle: Circle, site: string): string {
  const scores = new Map<string, number>();
  const indexOf = ({ value, outOf, tags }: Score): number => {
    const key = JSON.stringify({ value, outOf, tags: tags?.length ? tags : undefined });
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
function entriesOf(series: Series[], scores: Score[]): Entry[] {
  return series.flatMap(([player, game, first, gaps, indexes]) => {
    let day = first;
    return gaps.map((gap, index) => {
      const { value, outOf, tags } = scores[indexes[index]!]!;
      day = addDays(day, gap);
      return { player, game, day, value, ...(outOf && { outOf }), ...(tags && { tags }), batch: 1 };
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
    ? attempt(() => entriesOf(data.series as Series[], data.scores as Score[]))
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
