import { gameStats } from 'virtual:game-stats';
import { addressOf, hasResult, isOnShelf, openDays } from '../../core/catalog-entry.ts';
import { recordOf, streaksOf } from '../../core/record.ts';
import type { Round } from '../../core/round.ts';
import copy from '../../host/copy/game-stats.json';
import type { ShelfStats, StatsContext, StatsPart } from '../../host/game-stats.ts';
import { dailyFigures, recordCalendar } from '../../host/record-view.ts';
import { roundsOf } from '../../host/rounds.ts';
import { linkButton } from '../../ui/button.ts';
import { onNewDay, today } from '../../ui/clock.ts';
import { card, soft, tag } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { formatDay } from '../../ui/format.ts';
import { cacheLaterFeatures } from '../../ui/loading.ts';
import { calendarKey } from '../../ui/month-calendar.ts';
import { fill } from '../../ui/text.ts';
import shelfCopy from './copy/shelf.json';

function gameCards(
  { entry, cards, badges }: ShelfStats,
  rounds: Round[],
  { awardCards }: StatsContext,
): Child {
  const now = new Date();
  const totals = h(
    'section',
    { class: 'card totals', 'aria-label': entry.title, 'data-game': entry.id },
    dailyFigures(recordOf(entry, rounds, now)),
    h(
      'div',
      { class: 'spread' },
      soft(rounds.some((round) => hasResult(entry, round)) ? copy.dailyOnly : shelfCopy.unplayed),
      isOnShelf(entry, today())
        ? linkButton(fill(copy.play, { title: entry.title }), addressOf(entry), 'small')
        : tag(
            entry.slot
              ? fill(shelfCopy.coming, {
                  title: entry.title,
                  date: formatDay(openDays(entry, today()).from, {
                    day: 'numeric',
                    month: 'short',
                  }),
                })
              : shelfCopy.retired,
          ),
    ),
  );
  const key = calendarKey({ set: copy.won, out: copy.played });
  const calendar = card(copy.calendar, h('div', {}, recordCalendar(entry, rounds), key));
  return [
    h('div', { class: 'stats-cards' }, totals, cards?.(rounds), calendar),
    awardCards(streaksOf(entry, rounds, now), badges?.(rounds) ?? []),
  ];
}

/** A shelf game's part of Stats: what every game has, around the cards that are its own. */
export async function shelfStats(id: string): Promise<StatsPart> {
  const game = await gameStats[id]!();
  const rounds = roundsOf(game.entry.rules);
  cacheLaterFeatures();
  return async (context) => {
    const el = h('div', { class: 'stack' });
    const draw = async (): Promise<void> =>
      setChildren(el, gameCards(game, await rounds.list(), context));
    rounds.watch(draw, context.signal);
    onNewDay(draw, context.signal);
    await draw();
    return el;
  };
}
