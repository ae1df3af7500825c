import type { Day } from '../../../core/calendar.ts';
import { groupBy } from '../../../core/lists.ts';
import { separateNamesakes } from '../rules/changes.ts';
import { namesakes } from '../rules/chat/names.ts';
import { readResults, type Skipped } from '../rules/chat/read.ts';
import type { Circle, Result } from '../rules/circle.ts';
import type { CircleGame } from '../rules/games.ts';
import { isHard, nameResolver, scoreKey } from '../rules/keys.ts';
import { playersOf } from '../rules/lists.ts';
import { preview, toDraft, type Draft } from '../rules/preview.ts';
import {
  looksLikeCircleFile,
  readCircleCode,
  readCircleFile,
  type SentCircleFault,
} from '../rules/transfer.ts';
import { fromCsv } from './csv.ts';
import { textsOf, type FileFault } from './files.ts';

/** A list is cut to this length for the page, so that no chat can swamp it. */
const MOST_LISTED = 300;

/** More different results than this from one player in a day are not searched for repeats. */
const MOST_A_DAY = 40;

export interface Capped<T> {
  count: number;
  first: T[];
}

/** What a chat holds, set against the circle that it would be added to. */
export interface Survey {
  /** Every different result that can be added, known or not, in the order of the text. */
  results: Result[];
  /** Their days, in order, and their games. */
  days: Day[];
  games: string[];
  /** How many of them each player has that are new and that are known. */
  players: { name: string; fresh: number; known: number }[];
  fresh: Capped<Result>;
  known: Capped<Result>;
  conflicting: Capped<Result>;
  impossible: Capped<Result>;
  incomplete: Capped<Draft>;
  skipped: Capped<Skipped>;
  /** Results that the text itself holds more than once. */
  repeats: number;
  /** Names that differ from another's only by a tilde. */
  namesakes: string[];
  /** Every name in the chat that has a result. */
  chatNames: string[];
}

export type Fault = FileFault | SentCircleFault | 'damagedExport' | 'unreadable';
export type Outcome = { survey: Survey } | { circle: Circle } | { fault: Fault };

export interface Job {
  sources: (Blob | string)[];
  circle: Circle;
  today: Day;
}

const capped = <T>(items: T[]): Capped<T> => ({
  count: items.length,
  first: items.slice(0, MOST_LISTED),
});

/** A link often comes with words round it. Of several, the last is the latest. */
const lastCircleCode = (text: string): string | undefined =>
  [...text.matchAll(/#\/circle\/join\/([\w-]+)/g)].at(-1)?.[1];

async function textsIn(source: Blob | string): Promise<string[] | Fault> {
  if (typeof source === 'string') return [source];
  const buffer = await source.arrayBuffer().catch(() => null);
  return buffer ? textsOf(new Uint8Array(buffer)) : 'unreadable';
}

function countsByPlayer(circle: Circle, fresh: Result[], known: Result[]): Survey['players'] {
  const shownAs = nameResolver(circle);
  const isFresh = new Set(fresh);
  return [...groupBy([...fresh, ...known], ({ player }) => shownAs(player) ?? player)]
    .map(([name, all]) => {
      const count = all.filter((result) => isFresh.has(result)).length;
      return { name, fresh: count, known: all.length - count };
    })
    .sort((one, other) => other.fresh - one.fresh);
}

/** Filed by player and day, since a text key for each of 100,000 results is slow to make. */
function repeatFinder(): (draft: Draft) => boolean {
  const seen = new Map<string, Map<Day, Draft[]>>();
  return (draft) => {
    const { player, day } = draft;
    if (player === null || day === null) return false;
    const days = seen.get(player) ?? seen.set(player, new Map()).get(player)!;
    const others = days.get(day) ?? days.set(day, []).get(day)!;
    const first = others.find(
      (other) =>
        other.game === draft.game &&
        scoreKey(other) === scoreKey(draft) &&
        isHard(other) === isHard(draft),
    );
    if (!first && others.length < MOST_A_DAY) others.push(draft);
    if (first?.bare && !draft.bare) delete first.bare;
    return !!first;
  };
}

export async function surveySources(
  { sources, circle, today }: Job,
  games: readonly CircleGame[],
  site: string,
): Promise<Outcome> {
  const texts: string[] = [];
  for (const source of sources) {
    const more = await textsIn(source);
    if (typeof more === 'string') return { fault: more };
    for (const text of more) texts.push(text);
  }
  const file = texts.find(looksLikeCircleFile);
  if (file) return readCircleFile(file, site);
  const reading = readResults(texts.map(fromCsv), games, today);
  if (reading.results.length === 0) {
    const code = texts.map(lastCircleCode).findLast(Boolean);
    if (code) return readCircleCode(code, site);
    if (reading.skipped[0]?.reason === 'damagedExport') return { fault: 'damagedExport' };
  }
  const isRepeat = repeatFinder();
  const drafts = reading.results.flatMap((result) => {
    const draft = toDraft(result, games);
    return isRepeat(draft) ? [] : draft;
  });
  const separate = namesakes(drafts);
  const named = separateNamesakes(circle, separate);
  const { fresh, known, conflicting, impossible, incomplete } = preview(named, drafts, today);
  const unfit = new Set<Draft>([...impossible, ...incomplete]);
  const results = drafts.filter((draft): draft is Result => !unfit.has(draft));
  return {
    survey: {
      results,
      days: [...new Set(results.map(({ day }) => day))].sort(),
      games: [...new Set(results.map(({ game }) => game))],
      players: countsByPlayer(named, [...fresh, ...conflicting], known),
      fresh: capped(fresh),
      known: capped(known),
      conflicting: capped(conflicting),
      impossible: capped(impossible),
      incomplete: capped(incomplete),
      skipped: { count: reading.skippedCount, first: reading.skipped },
      chatNames: [...new Set(playersOf(results))],
      repeats: reading.results.length - drafts.length,
      namesakes: separate,
    },
  };
}
