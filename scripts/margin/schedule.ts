import { seededRandom, shuffled } from '../../src/core/random.ts';
import type { Bank, Row, Template } from '../../src/games/margin/rules/question.ts';
import type { Candidate } from './candidate.ts';
import { sliderFor } from './slider.ts';

/** Their reveals state figures that other questions ask for, so practice leaves them out. */
const DAILY_ONLY = new Set(['age', 'birth-gap', 'event-gap', 'fits', 'outnumbered']);
const SUBJECT_REST = 3;
const TEMPLATE_REST = 6;

function rowOf(candidate: Candidate, templates: Template[]): Row {
  const { template, text, answer, unit, slider, year, note } = candidate;
  if (!templates.some(({ id }) => id === template.id)) templates.push(template);
  const index = templates.findIndex(({ id }) => id === template.id);
  const { low, high, log } = sliderFor(slider, answer, text);
  const kind = log ? 'log' : slider.whole ? 'whole' : 'linear';
  const row: Row = [index, text, answer, unit, low, high, kind];
  if (year || note) row.push(year);
  if (note) row.push(note);
  return row;
}

/** An order in which every stretch holds about the same share of each template. */
function spread(rows: Row[], seed: string): Row[] {
  const random = seededRandom(seed);
  const groups = new Map<number, Row[]>();
  for (const row of shuffled(rows, random))
    groups.set(row[0], [...(groups.get(row[0]) ?? []), row]);
  return [...groups.values()]
    .flatMap((group) => group.map((row, index) => ({ row, at: (index + random()) / group.length })))
    .sort((a, b) => a.at - b.at)
    .map(({ row }) => row);
}

/**
 * A bank of at least `days` daily questions, with the rest for practice. The first `released` days
 * of the `previous` bank never change; a later one changes only if its question is gone.
 */
export function schedule(
  candidates: Candidate[],
  previous: Bank,
  released: number,
  days: number,
): Bank {
  const templates = [...previous.templates];
  const rows = candidates.map((candidate) => rowOf(candidate, templates));
  const offered = new Set(rows.map(([, text]) => text));
  const length = Math.max(days, previous.daily.length);
  const daily = Array.from({ length }, (_, day) => {
    const row = previous.daily[day];
    return row && (day < released || offered.has(row[1])) ? row : undefined;
  });

  const taken = new Set(daily.map((row) => row?.[1]));
  const free = spread(
    rows.filter(([, text]) => !taken.has(text)),
    'margin',
  );
  const dailyOnly = (row: Row): boolean => DAILY_ONLY.has(templates[row[0]]!.id);
  const openDays = daily.filter((row) => !row).length;
  const reserved = free.filter(dailyOnly).slice(0, openDays);
  const others = free.filter((row) => !dailyOnly(row));
  const split = openDays - reserved.length;
  const queue = [
    ...spread([...reserved, ...others.slice(0, split)], 'days'),
    ...others.slice(split),
  ];

  const rested = (row: Row, day: number): boolean => {
    for (let gap = -TEMPLATE_REST; gap <= TEMPLATE_REST; gap++) {
      const near = daily[(day + gap + length) % length];
      if (!near) continue;
      const sameSubject = templates[near[0]]!.subject === templates[row[0]]!.subject;
      if (near[0] === row[0] || (sameSubject && Math.abs(gap) <= SUBJECT_REST)) return false;
    }
    return true;
  };
  for (let day = 0; day < length; day++) {
    if (daily[day]) continue;
    const next = queue.findIndex((row) => rested(row, day));
    if (next < 0) throw new Error(`No question is left for puzzle ${day + 1}: add a topic.`);
    daily[day] = queue.splice(next, 1)[0];
  }
  // In the order of the topics, which compresses best.
  const practice = rows.filter((row) => queue.includes(row) && !dailyOnly(row));
  return { templates, daily: daily as Row[], practice };
}
