import { focusResult } from '../../../host/result.ts';
import { feedback } from '../../../ui/feedback.ts';
import { clearToast } from '../../../ui/messages.ts';
import { follow, type Live } from './live.ts';

/** Taps meant for the keyboard are still landing just after the end. */
const SETTLE_MS = 700;

export interface Stages {
  /** Its signal aborts when the game ends. */
  during(signal: AbortSignal): HTMLElement;
  /** `fresh` when the game has just ended before the player's eyes. */
  after(fresh: boolean): HTMLElement;
}

/** Shows the game in `stage`, and then its result. */
export function showStages(
  live: Live,
  stage: HTMLElement,
  signal: AbortSignal,
  stages: Stages,
): void {
  const playing = new AbortController();
  signal.addEventListener('abort', () => playing.abort());
  const fresh = !live.view.summary;
  follow(live, playing.signal, ({ summary }) => {
    if (!summary) return;
    playing.abort();
    const result = stages.after(fresh);
    stage.replaceChildren(result);
    if (!fresh) return;
    for (const sheet of document.querySelectorAll('dialog')) sheet.close();
    clearToast();
    scrollTo(0, 0);
    result.style.pointerEvents = 'none';
    setTimeout(() => (result.style.pointerEvents = ''), SETTLE_MS);
    feedback(summary.record.how === 'solved' ? 'win' : 'low');
    focusResult(result);
  });
  if (fresh) stage.replaceChildren(stages.during(playing.signal));
}
