import { localDay } from '../../../core/calendar.ts';
import { addressOf } from '../../../core/catalog-entry.ts';
import { nextGameSlot } from '../../../host/next-game.ts';
import { roundsOf } from '../../../host/rounds.ts';
import { startSession } from '../../../host/session.ts';
import { button, buttons, linkButton, oneAtATime } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import { focusTypingSpot } from '../../../ui/typing-spot.ts';
import { listenForKeys } from '../../../ui/typing.ts';
import { numberOf, slugOf, soloRings } from '../bank.ts';
import copy from '../copy/ring.json';
import entry from '../entry.ts';
import { rules } from '../rules/game.ts';
import type { RingPuzzle } from '../rules/puzzle.ts';
import { hasLimit, startRing } from '../rules/state.ts';
import { lastOn, liveOf, startSolo, type Solo } from '../solo-rounds.ts';
import { playScreen } from './play.ts';
import { resultScreen } from './result.ts';
import { showStages } from './stages.ts';
import { timerChoice } from './timer-choice.ts';
import { createWheel } from './wheel.ts';
import { sizeName, termsOf } from './wording.ts';

export const allRingsButton = (): HTMLElement => linkButton(copy.allRings, addressOf(entry));

export const ringName = (ring: RingPuzzle): string =>
  fill(copy.named, { size: sizeName(ring.size), n: numberOf(ring) });

/** No clue is in the page until the clock starts. */
function startCard(
  ring: RingPuzzle,
  onStart: (timer: number) => unknown,
  signal: AbortSignal,
): HTMLElement {
  const { size } = ring;
  const { shapes } = startRing({ ring, every: 0 });
  let timer = 0;
  const start = oneAtATime(() => onStart(timer));
  listenForKeys({ onKey: (key) => key === 'enter' && start() }, signal);
  return h(
    'div',
    { class: 'ring-start' },
    createWheel({ size, shapes, seats: [], seat: -1 }).el,
    h('p', {}, fill(copy.startText, { n: size })),
    soft(termsOf(size), '. ', hasLimit(size) ? copy.startLimit : copy.startRests),
    timerChoice(0, (chosen) => (timer = chosen)),
    button(copy.start, start, 'primary game-start'),
  );
}

/** One of the site's own rings: its start, the game under way, or its last result. */
export async function showSolo(
  context: ScreenContext,
  stage: HTMLElement,
  ring: RingPuzzle,
): Promise<void> {
  const { signal } = context;
  context.setHeading(entry.title, ringName(ring));
  const rounds = await roundsOf(rules).list();
  if (signal.aborted) return;

  function offer(): void {
    async function start(timer: number): Promise<void> {
      const session = await startSolo(ring, timer, signal);
      if (signal.aborted) return;
      show(session);
      focusTypingSpot();
    }
    stage.replaceChildren(startCard(ring, start, signal));
    scrollTo(0, 0);
  }

  function again(): void {
    offer();
    stage.querySelector<HTMLElement>('.game-start')!.focus();
  }

  function waysOn(): Child {
    const at = soloRings.indexOf(ring);
    const others = [...soloRings.slice(at + 1), ...soloRings.slice(0, at)];
    const next = others.find((other) => !lastOn(rounds, other));
    return [
      buttons(
        next && linkButton(copy.nextRing, addressOf(entry, slugOf(next)), 'small'),
        button(copy.again, again, 'small'),
        linkButton(copy.allRings, addressOf(entry), 'small'),
      ),
      nextGameSlot(context, entry.id),
    ];
  }

  function show(session: Solo): void {
    const live = liveOf(session, signal);
    showStages(live, stage, signal, {
      during: (playing) => playScreen(live, playing, allRingsButton()),
      after(fresh) {
        const { mode, key, tags, finishedAt, seenAt } = session.round;
        const isDays = mode === 'daily' && !tags.includes('late');
        const day = isDays ? key : localDay(new Date(finishedAt ?? seenAt));
        return resultScreen(live.view, { day, fresh, waysOn: waysOn() });
      },
    });
  }

  const last = lastOn(rounds, ring);
  if (last) show(startSession(entry, last, signal));
  else offer();
}
