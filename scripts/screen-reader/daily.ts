// Plays the daily game by keyboard with Orca listening, prints what it spoke, and checks it.
import { localDay } from '../../src/core/calendar.ts';
import { dailyAnswer } from '../../src/core/schedule.ts';
import { builtSchedule } from '../built-site.ts';
import { withOrca } from './orca.ts';

const MOST_TABS = 12;
/** Enough to pass the board. */
const LINES = 20;
const answer = dailyAnswer(localDay(new Date()), builtSchedule());

/** Each must be spoken exactly once in its step, and in this order. */
const EXPECTED: Record<string, RegExp[]> = {
  'reach Play': [/^Play push button/],
  'press Play': [/^Type a word/, /^Focus mode/],
  'too few letters': [/^Not enough letters/],
  'a word that is not in the list': [/word list/],
  'a miss': [/T\b.*I\b.*L\b.*E\b.*S\b/],
  'the answer': [/You won in 2/, /heading level 2/],
  'read from the top': [/^Board/, /^Guess 1/, /^Guess 2/],
};

const spoken = await withOrca(async ({ page, url, press, step }) => {
  await step('open', () => page.goto(url), 12_000);
  await step('reach Play', async () => {
    const play = page.locator('.cover button:focus');
    for (let tabs = 0; tabs < MOST_TABS && !(await play.count()); tabs++) await press('Tab');
  });
  await step('press Play', () => press('Return'));
  await step('too few letters', () => press(...'til', 'Return'));
  await step('a word that is not in the list', () => press(...'xq'));
  await step('a miss', () => press('BackSpace', 'BackSpace', ...'es', 'Return'));
  await step('the answer', () => press(...answer, 'Return'), 12_000);
  await step('read from the top', () => press('ctrl+Home', ...Array<string>(LINES).fill('Down')));
});

for (const [name, lines] of spoken) {
  console.log(`${name}\n  ${lines.join(' | ')}`);
  let last = -1;
  for (const pattern of EXPECTED[name] ?? []) {
    const places = lines.flatMap((line, at) => (pattern.test(line) ? [at] : []));
    if (places.length !== 1 || places[0]! < last) {
      console.log(`  Missing, doubled or out of order: ${pattern}`);
      process.exitCode = 1;
    }
    last = places[0] ?? last;
  }
}
