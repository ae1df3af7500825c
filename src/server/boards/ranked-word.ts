import { randomInt } from 'node:crypto';
import { addDays, type Day } from '../../core/calendar.ts';
import { currentAnswers, dailyAnswer, type Schedule } from '../../core/schedule.ts';
import { pickPracticeWord, RECENT_WORDS } from '../../games/word/rules/practice.ts';
import type { Sql } from '../database/database.ts';

const NEAR_DAYS = 20;
const unseeded = (): number => randomInt(2 ** 47) / 2 ** 47;

/** Neither a near day's daily word nor a recent ranked one, as far as the list's length allows. */
export function drawRankedWord(day: Day, schedule: Schedule, recent: string[]): string {
  const nearestFirst = Array.from({ length: NEAR_DAYS * 2 + 1 }, (_, n) =>
    dailyAnswer(addDays(day, n % 2 ? (n + 1) / 2 : -n / 2), schedule),
  );
  return pickPracticeWord(currentAnswers(schedule), nearestFirst, recent, unseeded);
}

/** Gives a day's word. Whichever instance is asked first draws it for all. */
export function rankedWords(sql: Sql, schedule: Schedule): (day: Day) => Promise<string> {
  let known: { day: Day; word: string } | undefined;
  return async (day) => {
    if (known?.day === day) return known.word;
    const recent = await sql<{ word: string }>`
      select word from ranked_word order by day desc limit ${RECENT_WORDS}`;
    const drawn = drawRankedWord(day, schedule, recent.map(({ word }) => word).reverse());
    const [kept] = await sql<{ word: string }>`
      insert into ranked_word values (${day}::text::date, ${drawn})
      on conflict (day) do update set word = ranked_word.word returning word`;
    return (known = { day, word: kept!.word }).word;
  };
}
