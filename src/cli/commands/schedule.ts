import { listsOf, refuseFaults } from '../../build/words/lists.ts';
import { settle } from '../../build/words/settle.ts';
import { addDays, type Day } from '../../core/calendar.ts';
import { dailyAnswer, puzzleNumber } from '../../core/schedule.ts';
import type { Context } from '../context.ts';
import { openGame } from '../game.ts';

export async function printSchedule(
  context: Context,
  { from, days }: { from?: Day; days: number },
): Promise<void> {
  const game = await openGame(context);
  refuseFaults(game.files);
  const { plan } = settle(listsOf(game.files), game);
  const first = from ?? (context.today < plan.startDate ? plan.startDate : context.today);
  const lines = Array.from({ length: days }, (_, index) => {
    const day = addDays(first, index);
    return `${day} ${puzzleNumber(day, plan)} ${dailyAnswer(day, plan)}`;
  });
  context.print(lines.join('\n'));
}
