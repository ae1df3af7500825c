import { addDays, isDay, type Day } from '../../core/calendar.ts';
import { InputError } from '../game-folder.ts';
import { repeatsWhole, type Plan } from './plan.ts';

export const SCHEDULE_FILE = 'words/schedule.txt';

const FORMAT = 1;
const PREAMBLE = `# Which word falls on which day. Commit this file, and leave its editing to tessera-game.
# To change the words, edit answers.txt; to give a day its own word, edit dates.csv.
# Each line is a date, its word and a check code. After the last day the "cycle" part
# starts again (or "days", if there is no cycle). A "fixed" day wins over both.`;

type Part = 'days' | 'cycle' | 'fixed';

/** Three characters of an FNV-1a hash: enough to tell which day a stray edit touched. */
function checkCode(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return ((hash >>> 0) % 36 ** 3).toString(36).padStart(3, '0');
}

const dayLine = (day: Day, word: string): string => `${day} ${word} ${checkCode(day + word)}`;

export function formatSchedule(plan: Plan): string {
  const lines = [PREAMBLE, `format ${FORMAT}`];
  const writePart = (part: Part, words: readonly string[], dayOf: (at: number) => Day): void => {
    if (words.length > 0) lines.push('', `${part} ${words.length}`);
    words.forEach((word, at) => lines.push(dayLine(dayOf(at), word)));
  };
  const fixedDays = Object.keys(plan.fixed).sort();
  const fixedWords = fixedDays.map((day) => plan.fixed[day]!);
  const cycle = repeatsWhole(plan) ? [] : plan.cycle;
  writePart('days', plan.words, (index) => addDays(plan.startDate, index));
  writePart('cycle', cycle, (index) => addDays(plan.startDate, plan.words.length + index));
  writePart('fixed', fixedWords, (index) => fixedDays[index]!);
  return [...lines, 'end\n'].join('\n');
}

function damaged(cause: string): InputError {
  return new InputError(
    `${SCHEDULE_FILE} ${cause}. Restore it (git restore ${SCHEDULE_FILE}) or, if nobody is ` +
      'playing yet, delete it. To give a day its own word, add a line to words/dates.csv.',
  );
}

export function parseSchedule(text: string): Plan {
  const words: Record<Part, string[]> = { days: [], cycle: [], fixed: [] };
  const promised: Record<Part, number> = { days: 0, cycle: 0, fixed: 0 };
  const fixed: Record<Day, string> = {};
  let part: Part | undefined;
  let startDate: Day | undefined;
  let hasEnded = false;

  for (const line of text.split(/[\r\n]/)) {
    const [key = '', value = '', code] = line.trim().split(/\s+/);
    if (key === '' || key.startsWith('#')) continue;
    if (key === 'format') {
      if (Number(value) === FORMAT) continue;
      throw new InputError(`${SCHEDULE_FILE} is from a newer tessera-game: update the package.`);
    } else if (key === 'days' || key === 'cycle' || key === 'fixed') {
      part = key;
      promised[part] = Number(value);
    } else if (key === 'end') {
      hasEnded = true;
    } else if (!part || !/^\d{4}-/.test(key) || (!startDate && !isDay(key))) {
      throw damaged(`has a line that does not belong there, "${line.trim().slice(0, 40)}"`);
    } else {
      startDate ??= key;
      const day =
        part === 'fixed' ? key : addDays(startDate, words.days.length + words.cycle.length);
      if (key !== day) throw damaged(`has lost its line for ${day}`);
      if (code !== checkCode(day + value)) throw damaged(`was edited by hand at ${day}`);
      words[part].push(value);
      if (part === 'fixed') fixed[day] = value;
    }
  }

  const isWhole = Object.entries(words).every(([key, all]) => all.length === promised[key as Part]);
  if (!startDate || !hasEnded || !isWhole || promised.days === 0) throw damaged('has lost lines');
  return { startDate, words: words.days, cycle: promised.cycle ? words.cycle : words.days, fixed };
}
