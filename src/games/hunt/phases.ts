import { isOver } from '../../core/round.ts';
import { focusResult } from '../../host/result.ts';
import type { Session } from '../../host/session.ts';
import { button } from '../../ui/button.ts';
import { feedback } from '../../ui/feedback.ts';
import { focusTypingSpot } from '../../ui/typing-spot.ts';
import { listenForKeys } from '../../ui/typing.ts';
import type { Hunt } from './rules/hunt.ts';

/** Taps meant for the letters are still landing just after time is up. */
const SETTLE_MS = 700;

export function settle(view: HTMLElement): void {
  view.style.pointerEvents = 'none';
  setTimeout(() => (view.style.pointerEvents = ''), SETTLE_MS);
}

/** The three views of a round that has a start. Each one's `signal` aborts when it gives way. */
export interface Phases {
  before(signal: AbortSignal): HTMLElement;
  during(signal: AbortSignal): HTMLElement;
  /** `fresh` when the round has just ended in this tab. */
  after(fresh: boolean): HTMLElement;
}

/** Start, which Enter presses too. */
export function startButton(label: string, start: () => void, signal: AbortSignal): HTMLElement {
  listenForKeys({ onKey: (key) => key === 'enter' && start() }, signal);
  return button(label, start, 'primary game-start');
}

export function followPhases(
  session: Session<unknown, Hunt>,
  stage: HTMLElement,
  screenSignal: AbortSignal,
  phases: Phases,
): void {
  let shown: keyof Phases | undefined;
  let phase = new AbortController();
  screenSignal.addEventListener('abort', () => phase.abort());

  function update(here: boolean): void {
    const { state, round } = session;
    const started = state.startedAt === null ? 'before' : 'during';
    const next = isOver(round) ? 'after' : started;
    // A word that waited for the dictionary can still change a result.
    if (next === shown && next !== 'after') return;
    const isFresh = here && next !== shown;
    shown = next;
    phase.abort();
    phase = new AbortController();
    const view = next === 'after' ? phases.after(isFresh) : phases[next](phase.signal);
    stage.replaceChildren(view);
    if (!isFresh) return;
    // A sheet that is still open when time is up would hide the result.
    document.querySelector('dialog')?.close();
    scrollTo(0, 0);
    if (next !== 'after') return focusTypingSpot();
    settle(view);
    feedback(round.status === 'won' ? 'win' : 'low');
    focusResult(view);
  }
  session.watch(update);
  if (!screenSignal.aborted) update(false);
}
