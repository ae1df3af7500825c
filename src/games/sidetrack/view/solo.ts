import { formatClock } from '../../../host/clock.ts';
import type { SessionOf } from '../../../host/session.ts';
import { shelfResult } from '../../../host/shelf-result.ts';
import { button } from '../../../ui/button.ts';
import { everySecond } from '../../../ui/clock.ts';
import { soft } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { errorLine } from '../../../ui/form.ts';
import { plural } from '../../../ui/format.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/sidetrack.json';
import { pairs } from '../pairs.ts';
import { clicksOf, secondsOf, type rules } from '../rules/game.ts';
import { openLibrary, track, troubleText, type Journey } from './track.ts';
import { runText, steppingStones, wikiNotice } from './trail.ts';

type Solo = SessionOf<typeof rules>;

/** Past this the seconds would crowd the bar, and have long since stopped counting. */
const LONGEST_SHOWN = 99 * 60 + 59;
const MOST_SQUARES = 20;

function journeyOf(session: Solo, signal: AbortSignal): Journey {
  const clock = h('span', { role: 'timer' });
  function tick(): void {
    const seconds = Math.floor((session.now() - session.state.startedAt!) / 1000);
    clock.textContent = formatClock(Math.min(LONGEST_SHOWN, Math.max(0, seconds)));
  }
  tick();
  everySecond(tick, signal);
  return {
    clock,
    pair: session.state.pair,
    stack: () => session.state.stack,
    clicks: () => clicksOf(session.state),
    hop: async (hop) => session.play(hop, pairs),
    play: (move) => session.play(move, pairs),
    watch: session.watch,
  };
}

/** The pair and Start, and then the track. The clock waits until the first article is in hand. */
export function board(session: Solo, signal: AbortSignal): HTMLElement {
  const { pair } = session.state;
  const library = openLibrary(pair);
  const error = errorLine();
  async function start(): Promise<void> {
    error.textContent = '';
    try {
      await Promise.all([library.article(pair.from), library.course()]);
      if (!signal.aborted) session.play({ start: true }, pairs);
    } catch (trouble) {
      error.textContent = troubleText(trouble);
    }
  }
  const end = (label: string, title: string): HTMLElement =>
    h('p', {}, h('small', {}, label), ' ', h('b', {}, title));
  const gap = h('div', { 'aria-hidden': 'true' }, h('i'), h('i'), h('i'));
  const intro = h(
    'div',
    { class: 'track-intro' },
    h('div', { class: 'track-pair' }, end(copy.from, pair.from), gap, end(copy.to, pair.to)),
    button(copy.start, start, 'primary game-start'),
    error,
    soft(wikiNotice()),
  );
  const el = h('div', { class: 'track-board' }, intro);
  function draw(): void {
    if (signal.aborted || session.state.startedAt === undefined || !el.contains(intro)) return;
    el.replaceChildren(track(journeyOf(session, signal), library, signal));
  }
  session.watch(draw);
  draw();
  return el;
}

export function result(context: ScreenContext, session: Solo, fresh: boolean): HTMLElement {
  const { state, round } = session;
  const isWon = state.status === 'won';
  const run = runText(clicksOf(state), secondsOf(state));
  const between = '🟧'.repeat(Math.min(MOST_SQUARES, clicksOf(state) - Number(isWon)));
  if (fresh) feedback(isWon ? 'win' : 'low');
  return shelfResult(context, session, {
    headline: fill(isWon ? copy.won : copy.lost, { title: state.pair.to }),
    summary: h('p', {}, h('b', {}, plural(copy.points, round.score)), ` · ${run}`),
    note: steppingStones(state.trail, isWon, fresh),
    share: () => ({
      symbols: `🟦${between}${isWon ? '🏁' : '❌'} ${run}`,
      words: isWon ? run : copy.unfinished,
    }),
  });
}
