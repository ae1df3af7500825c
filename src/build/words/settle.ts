import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Day } from '../../core/calendar.ts';
import { decodeText } from '../../core/decode.ts';
import { InputError } from '../../maker/game-folder.ts';
import {
  changedDays,
  draftPlan,
  lastLockedDay,
  restartedPlan,
  revisedPlan,
  type ChangedDay,
  type Plan,
  type Wishes,
} from '../../maker/schedule/plan.ts';
import { parseSchedule, SCHEDULE_FILE } from '../../maker/schedule/schedule-file.ts';
import type { Speller } from '../../maker/spelling.ts';
import { LIST_FILES, type Lists } from './lists.ts';

/** Keeps every date of the schedule within four-digit years. */
const MAX_ANSWERS = 1_200_000;

export interface Circumstances {
  /** The committed plan; none while the game is a draft. */
  frozen: Plan | undefined;
  startDate: Day;
  today: Day;
  speller: Speller;
}

export interface Settled {
  plan: Plan;
  /** The locked days that `force` changed. */
  forced: ChangedDay[];
}

export async function readFrozenPlan(dir: string): Promise<Plan | undefined> {
  const path = join(dir, SCHEDULE_FILE);
  return existsSync(path) ? parseSchedule(decodeText(await readFile(path))) : undefined;
}

function wishesOf({ answers, dates }: Lists, startDate: Day): Wishes {
  if (answers.length === 0) {
    throw new InputError(
      `A game needs at least one answer in ${LIST_FILES.answers}, and this one would have none. ` +
        'Add some with "tessera-game words import FILE".',
    );
  }
  if (answers.length > MAX_ANSWERS) {
    throw new InputError(`A game can have at most ${MAX_ANSWERS.toLocaleString('en')} answers.`);
  }
  const fixed = [...dates].filter(([day]) => day >= startDate).sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    startDate,
    answers,
    fixed: Object.fromEntries(fixed.map(([day, { word }]) => [day, word])),
  };
}

function refusal(cause: string, changes: ChangedDay[], today: Day): InputError {
  const { day, before, after } = changes.find((change) => change.day >= today) ?? changes[0]!;
  const words = before && after && before !== after ? ` from "${before}" to "${after}"` : '';
  const others = changes.length > 1 ? ` (and ${changes.length - 1} more)` : '';
  return new InputError(
    `${cause} would change the puzzle of ${day}${words}${others}, and players may already have ` +
      `every day through ${lastLockedDay(today)}. If nobody is playing yet, ` +
      'add --force to "tessera-game build" or "tessera-game words import".',
  );
}

/** The plan that the lists ask for, or an error that names the locked day they would change. */
export function settle(
  lists: Lists,
  { frozen, startDate, today, speller }: Circumstances,
  { force = false, restart = false } = {},
): Settled {
  const wishes = wishesOf(lists, startDate);
  if (!frozen) return { plan: draftPlan(wishes), forced: [] };

  let plan: Plan;
  let cause = 'A fixed date';
  if (frozen.startDate !== startDate) {
    plan = draftPlan(wishes);
    cause = `Moving startDate in brand.json from ${frozen.startDate} to ${startDate}`;
  } else {
    plan = restart
      ? restartedPlan(frozen, wishes, today)
      : revisedPlan(frozen, wishes, today, force);
    if (!plan.words.every(speller.fits)) {
      plan = draftPlan(wishes);
      cause = 'The new word length or alphabet in brand.json';
    }
  }
  const forced = plan === frozen ? [] : changedDays(frozen, plan, lastLockedDay(today));
  if (forced.length > 0 && !force) throw refusal(cause, forced, today);
  return { plan, forced };
}
