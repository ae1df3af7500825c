import { addDays, type Day } from '../core/calendar.ts';
import { earlierDays, type EventEntry, type Played } from '../core/event-game.ts';
import { runFrom } from '../core/event-slot.ts';
import type { Refusal } from '../core/game.ts';
import { isOver, type Round } from '../core/round.ts';
import { syncSettled } from '../online/sync-state.ts';
import { h, withVars, type Child } from '../ui/dom.ts';
import { feedback } from '../ui/feedback.ts';
import { formatDay } from '../ui/format.ts';
import { warn } from '../ui/messages.ts';
import { pause } from '../ui/motion.ts';
import type { Screen } from '../ui/screen.ts';
import { fill } from '../ui/text.ts';
import copy from './copy/shelf-game.json';
import './event.css';
import { openFrame } from './frame.ts';
import { openDaily, openPractice } from './open.ts';
import type { ResultOptions } from './result.ts';
import { roundsOf } from './rounds.ts';
import { shelfResult } from './shelf-result.ts';
import { showRound } from './stage.ts';

/** Yesterday's move may have been made on another device, and be on its way. */
const SYNC_WAIT_MS = 1500;

export interface EventView<Puzzle, Move, Why extends Refusal> {
  help(): Child;
  refusals: Record<Why['kind'], string>;
  board(puzzle: Puzzle, play: (move: Move) => void, earlier: Played<Puzzle, Move>[]): Child;
  /** The result is `fresh` when the move was just made here. */
  result(day: Played<Puzzle, Move>, fresh: boolean): Omit<ResultOptions, 'props'>;
}

/** A stone for each day of the run, with its points. */
function runStones(entry: EventEntry<unknown, unknown>, rounds: Round[], today: Day): HTMLElement {
  const { from } = runFrom(entry.slot, today);
  const stones = Array.from({ length: entry.slot.days }, (_, at) => {
    const day = addDays(from, at);
    const round = rounds.find(({ key }) => key === day);
    const scored = isOver(round) && fill(copy.scored, { score: round!.score, outOf: round!.outOf });
    return h(
      'li',
      { class: !!scored && 'is-played', 'aria-current': day === today && 'date' },
      h(
        'span',
        { 'aria-hidden': 'true' },
        scored ? round!.score : formatDay(day, { weekday: 'narrow' }),
      ),
      h('span', { class: 'sr-only' }, formatDay(day, { weekday: 'long' }), scored && `, ${scored}`),
    );
  });
  return withVars(h('ol', { class: 'event-run' }, stones), { days: stones.length });
}

/** The screen of an event: the run so far, and today's choice or its result. */
export const eventScreen =
  <P, M, Why extends Refusal>(entry: EventEntry<P, M, Why>, view: EventView<P, M, Why>): Screen =>
  async (context) => {
    const frame = openFrame(context, { entry, help: view.help });
    if (!frame) return;
    if (SITE.isOnline) await Promise.race([syncSettled(), pause(SYNC_WAIT_MS)]);
    const stored = roundsOf(entry.rules);
    const rounds = await stored.list('daily');
    const session = await (frame.mode ? openPractice : openDaily)(context, entry, rounds);
    const { key } = session.round;
    const earlierIn = (all: typeof rounds): Played<P, M>[] =>
      frame.mode ? [] : earlierDays(entry.rules, entry.slot, all, key);
    const run = (): Child =>
      !frame.mode && runStones(entry as never, [session.round, ...rounds], key);
    stored.watch(async () => {
      const hasNews = earlierIn(await stored.list('daily')).length !== earlierIn(rounds).length;
      if (hasNews && !context.signal.aborted) context.reopen();
    }, context.signal);

    function play(move: M): void {
      const refusal = session.play(move, rounds);
      if (refusal) warn(view.refusals[refusal.kind as Why['kind']] ?? copy.newDay);
      feedback(refusal ? 'refuse' : session.round.status === 'won' ? 'high' : 'low');
    }

    const scenes = {
      board: () =>
        h(
          'div',
          { class: 'event-board' },
          run(),
          view.board(session.state.puzzle, play, earlierIn(rounds)),
        ),
      result(fresh: boolean) {
        const options = view.result(session.state as Played<P, M>, fresh);
        return shelfResult(context, session, { ...options, note: [options.note, run()] });
      },
    };
    showRound(frame.stage, session, scenes, context.signal);
  };
