import { addressOf, dayOf, numberOn, puzzleDay } from '../../../core/catalog-entry.ts';
import { dayInPlay } from '../../../host/daily.ts';
import { roundsOf } from '../../../host/rounds.ts';
import { startSession } from '../../../host/session.ts';
import { linkButton } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { card, soft } from '../../../ui/controls.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h } from '../../../ui/dom.ts';
import { formatDay } from '../../../ui/format.ts';
import { calendarKey, monthCalendar } from '../../../ui/month-calendar.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import { bank } from '../bank.ts';
import copy from '../copy/inkling-archive.json';
import entry from '../entry.ts';
import { rules } from '../rules/game.ts';
import type { InklingSession } from './result.ts';

const STONES = { won: 'set', lost: 'out', playing: 'typed' } as const;

export async function archiveCalendar(): Promise<HTMLElement> {
  const rounds = new Map((await roundsOf(rules).list('daily')).map((round) => [round.key, round]));
  const calendar = monthCalendar({
    first: [entry.firstDay, today()].sort()[0]!,
    last: today(),
    describe(day) {
      const round = rounds.get(day);
      return {
        href:
          day === today()
            ? addressOf(entry)
            : addressOf(entry, 'archive', `${numberOn(entry, day)}`),
        state: round && STONES[round.status],
        late: round?.tags.includes('late'),
        label: copy[round?.status ?? 'unplayed'],
      };
    },
  });
  const key = calendarKey({ set: copy.won, out: copy.lost, typed: copy.playing });
  return h('div', { class: 'inkling-archive' }, card(copy.heading, calendar, key, soft(copy.note)));
}

export const noSuchDay = (): HTMLElement =>
  deadEnd(copy.noSuchDay, linkButton(copy.title, addressOf(entry, 'archive')));

/** The round of the puzzle with this number, if its day has come. */
export async function openPastDay(
  context: ScreenContext,
  number: string,
): Promise<InklingSession | undefined> {
  if (!/^[1-9]\d*$/.test(number) || +number > numberOn(entry, today())) return undefined;
  const day = dayOf(entry, +number);
  const date = formatDay(day, { day: 'numeric', month: 'short' });
  context.setHeading(entry.title, fill(copy.numbered, { n: number, date }));
  await roundsOf(rules).read('daily', day);
  const puzzle = rules.daily(bank, puzzleDay(entry, day));
  const late = day !== today() && day !== dayInPlay(rules);
  return startSession(entry, { mode: 'daily', key: day, puzzle, late }, context.signal);
}
