import type { Day } from '../../../core/calendar.ts';
import { groupBy } from '../../../core/lists.ts';
import { isHard, scoreKey } from '../rules/changes.ts';
import { readResults, type Skipped } from '../rules/chat/read.ts';
import type { Circle, Result } from '../rules/circle.ts';
import type { CircleGame } from '../rules/games.ts';
import { preview, toDraft, type Draft } from '../rules/preview.ts';
import {
  looksLikeCircleFile,
  readCircleCode,
  readCircleFile,
  type SentCircle,
  type SentCircleFault,
} from '../rules/transfer.ts';
import { csvAsJson } from './csv.ts';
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

function sentCircle(text: string, site: string): SentCircle | null {
  if (looksLikeCircleFile(text)) return readCircleFile(text, site);
  const code = /^\s*\S*#\/circle\/join\/(\S+)\s*$/.exec(text.slice(0, 100_000))?.[1];
  return code === undefined ? null : readCircleCode(code, site);
}

async function textsIn(source: Blob | string): Promise<string[] | Fault> {
  if (typeof source === 'string') return [source];
  const buffer = await source.arrayBuffer().catch(() => null);
  return buffer ? textsOf(new Uint8Array(buffer)) : 'unreadable';
}

function countsByPlayer(fresh: Result[], known: Result[]): Survey['players'] {
  const isFresh = new Set(fresh);
  return [...groupBy([...fresh, ...known], ({ player }) => player)]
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
    const isRepeat = others.some(
      (other) =>
        other.game === draft.game &&
        scoreKey(other) === scoreKey(draft) &&
        isHard(other) === isHard(draft),
    );
    if (!isRepeat && others.length < MOST_A_DAY) others.push(draft);
    return isRepeat;
  };
}

export async function surveySources(
  { sources, circle, today }: Job,
  games: readonly CircleGame[],
  site: string,
): Promise<Outcome> {
  const drafts: Draft[] = [];
  const isRepeat = repeatFinder();
  const skipped: Capped<Skipped> = { count: 0, first: [] };
  let repeats = 0;
  for (const source of sources) {
    const texts = await textsIn(source);
    if (typeof texts === 'string') return { fault: texts };
    for (const text of texts) {
      const sent = sentCircle(text, site);
      if (sent) return sent;
      const reading = readResults(csvAsJson(text), games, today);
      skipped.count += reading.skippedCount;
      skipped.first.push(...reading.skipped.slice(0, MOST_LISTED - skipped.first.length));
      for (const result of reading.results) {
        const draft = toDraft(result, games);
        if (isRepeat(draft)) repeats++;
        else drafts.push(draft);
      }
    }
  }
  if (drafts.length === 0 && skipped.first[0]?.reason === 'damagedExport') {
    return { fault: 'damagedExport' };
  }
  const { fresh, known, conflicting, impossible, incomplete } = preview(circle, drafts, today);
  const unfit = new Set<Draft>([...impossible, ...incomplete]);
  const results = drafts.filter((draft): draft is Result => !unfit.has(draft));
  return {
    survey: {
      results,
      days: [...new Set(results.map(({ day }) => day))].sort(),
      games: [...new Set(results.map(({ game }) => game))],
      players: countsByPlayer(fresh, known),
      fresh: capped(fresh),
      known: capped(known),
      conflicting: capped(conflicting),
      impossible: capped(impossible),
      incomplete: capped(incomplete),
      skipped,
      repeats,
    },
  };
}
