import { onScale } from '../../src/games/margin/rules/margin.ts';
import {
  questionOf,
  type Bank,
  type Question,
  type Template,
} from '../../src/games/margin/rules/question.ts';

export const FEWEST_DAYS = 730;
const LONGEST_TEXT = 130;
const ABSOLUTE_ZERO = -273.15;
const WIDEST_LINEAR = 10_000;

function faultsOf(question: Question, { dated }: Template): string[] {
  const { text, answer, low, high, log, whole, year, source, unit } = question;
  const checks: Record<string, boolean> = {
    'is not a short question': /^[A-Z“].*\?$/.test(text) && text.length <= LONGEST_TEXT,
    'has a gap in its wording': !/undefined|NaN| {2}/.test(text + (question.note ?? '')),
    'has no sound scale': low < high && (!log || low > 0),
    'has an impossible end':
      !(unit === '%' && high > 100) && !(unit === '°C' && low < ABSOLUTE_ZERO),
    'needs a log scale': log || high - low <= WIDEST_LINEAR,
    'has its answer off the scale': Number.isFinite(answer) && onScale(question, answer),
    'has a fraction for a count': !whole || Number.isInteger(answer),
    'has no unit': unit !== '',
    'names no licence': /\(.+\)$/.test(source),
    'can change but has no year': !dated || (year !== undefined && year > 1900),
  };
  return Object.keys(checks).filter((fault) => !checks[fault]);
}

/** Everything that is wrong with a bank of questions. */
export function validate(bank: Bank): string[] {
  const { templates, daily, practice } = bank;
  const faults: string[] = [];
  if (daily.length < FEWEST_DAYS) faults.push(`There are only ${daily.length} days.`);
  if (practice.length === 0) faults.push('There is no practice question.');

  const seen = new Set<string>();
  for (const row of [...daily, ...practice]) {
    const question = questionOf(bank, row);
    const own = faultsOf(question, templates[row[0]]!);
    if (seen.has(question.text)) own.push('is asked twice');
    seen.add(question.text);
    faults.push(...own.map((fault) => `"${question.text}" ${fault}.`));
  }
  templates.forEach(({ id }, index) => {
    const uses = daily.filter(([template]) => template === index).length;
    if (uses > daily.length / 10) faults.push(`The template ${id} is over a tenth of the days.`);
  });
  const subjects = daily.map(([template]) => templates[template]!.subject);
  subjects.forEach((subject, day) => {
    if (subject === subjects.at(day - 1))
      faults.push(`Puzzle ${day + 1} repeats the subject before it.`);
  });
  return faults;
}
