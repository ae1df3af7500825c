import { listsOf, refuseFaults } from '../../build/words/lists.ts';
import { settle } from '../../build/words/settle.ts';
import { addDays, type Day } from '../../core/calendar.ts';
import { dailyAnswer } from '../../core/schedule.ts';
import { InputError } from '../../maker/game-folder.ts';
import { lastLockedDay, type Plan } from '../../maker/schedule/plan.ts';
import type { Context } from '../context.ts';
import { editedTexts, everyAnswer, openGame, PUBLISH_HINT } from '../game.ts';
import { count, describeForced, someOf } from '../wording.ts';
import { writeFiles } from '../write-files.ts';

function describeKept(plan: Plan, retired: string[], today: Day): string[] {
  const lines: string[] = [];
  for (let day = today; day <= lastLockedDay(today); day = addDays(day, 1)) {
    const word = dailyAnswer(day, plan);
    if (day < plan.startDate || !retired.includes(word)) continue;
    lines.push(`"${word}" stays the word of ${day}, which players may already have.`);
  }
  return lines;
}

export async function removeWords(
  context: Context,
  given: string[],
  { force = false }: { force?: boolean },
): Promise<void> {
  const game = await openGame(context);
  const { speller, files } = game;
  refuseFaults(files);
  const lists = listsOf(files);
  const typed = given.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean);
  const unwanted = new Set(typed.map(speller.played));
  const isUnwanted = (word: string): boolean => unwanted.has(speller.played(word));
  const retired = [...everyAnswer(lists)].filter(isUnwanted);
  const found = new Set(retired.map(speller.played));
  const unknown = typed.filter((word) => !found.has(speller.played(word)));
  if (unknown.length > 0) {
    throw new InputError(`Not among the answers: ${someOf(unknown)}. Nothing was removed.`);
  }

  lists.answers = lists.answers.filter((word) => !isUnwanted(word));
  for (const [day, { word }] of lists.dates) if (isUnwanted(word)) lists.dates.delete(day);
  const { plan, forced } = settle(lists, game, { force });
  writeFiles(context.dir, editedTexts(game, lists, plan));

  const lines = [`Retired ${count(retired.length, 'answer')}: ${someOf(retired)}.`];
  if (game.frozen) {
    lines.push(...describeKept(plan, retired, game.today), ...describeForced(forced), PUBLISH_HINT);
  }
  context.print(lines.join('\n'));
}
