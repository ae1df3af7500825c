import { isOver } from '../../../core/round.ts';
import { focusResult } from '../../../host/result.ts';
import { button } from '../../../ui/button.ts';
import { h, setChildren, withVars } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { plural } from '../../../ui/format.ts';
import { announce } from '../../../ui/messages.ts';
import { motionIsOn, pause } from '../../../ui/motion.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { bank } from '../bank.ts';
import copy from '../copy/inkling.json';
import { deviceGuesser } from '../guesser/device.ts';
import type { Guesser, Hosted } from '../guesser/guesser.ts';
import { bytesIn, keptParts, MODEL_BYTES } from '../guesser/parts.ts';
import { lengthOf, normalised } from '../rules/clue.ts';
import { CLUES, solvingTry } from '../rules/game.ts';
import { openNotes } from '../saved.ts';
import type { ClueForm } from './clue-form.ts';
import { downloadCard } from './download-card.ts';
import { markCulprit, plaque } from './plaque.ts';
import { result, type InklingSession } from './result.ts';
import { guessesMade, guessText, nearnessText, tryRow } from './tries.ts';
import type { Reason } from './wording.ts';

/** From one guess to the next. */
const BEAT_MS = 750;

/** One round on screen: the word, the way to write a clue, the guesses and the result. */
export async function board(
  context: ScreenContext,
  session: InklingSession,
  hosted?: Hosted,
): Promise<HTMLElement> {
  const { signal } = context;
  const { puzzle } = session.state;
  const notes = await openNotes(session.round);
  const par = { length: hosted?.par ?? puzzle.par, isPlayers: !!hosted?.par };
  const head = plaque(puzzle);
  const desk = h('div', { class: 'inkling-desk' });
  const tries = h('ol', { class: 'inkling-tries', 'aria-label': copy.tries });
  const el = withVars(h('div', { class: 'inkling' }), { beat: `${BEAT_MS}ms` });
  let guesser: Guesser;
  let form: ClueForm | undefined;

  function onReason(reason?: Reason): void {
    markCulprit(head, reason?.word);
    if (reason?.kind !== 'server' && reason?.kind !== 'limit') return;
    form!.offer(button(copy.useDevice, () => useDevice(true), 'small'));
  }

  /** The form brings the check's lexicon with it, so it is fetched once there is a guesser. */
  async function useGuesser(chosen: Guesser): Promise<ClueForm> {
    const { clueForm } = await import('./clue-form.ts');
    guesser = chosen;
    form ??= clueForm({ puzzle, draft: notes.draft, onEdit: notes.saveDraft, onSend: send, onReason });
    form.update(session.state.tries.length, par);
    desk.replaceChildren(form.el);
    return form;
  }

  /** Puts the device's guesser behind the form, or first asks to download it. */
  async function useDevice(wasAsked = false): Promise<void> {
    const parts = await keptParts();
    if (signal.aborted) return;
    if (bytesIn(parts) < MODEL_BYTES) {
      desk.replaceChildren(downloadCard(bytesIn(parts), signal, () => useDevice(true)));
      if (wasAsked) desk.querySelector('button')!.focus();
      return;
    }
    const { input } = await useGuesser(deviceGuesser(parts as Blob[], puzzle, signal));
    if (!wasAsked) return;
    input.focus();
    // A clue that the server failed is sent again.
    if (input.value && hosted?.guesser) input.form!.requestSubmit();
  }

  async function send(clue: string): Promise<Reason | undefined> {
    const before = session.state.tries;
    if (before.some((tried) => normalised(notes.clueOf(tried) ?? '') === normalised(clue)))
      return { kind: 'repeated' };
    const reply = await guesser(clue);
    if ('kind' in reply) return reply;
    const tried = { ...reply, index: before.length, length: lengthOf(clue) };
    notes.saveClue(tried, clue);
    if (session.play(tried, bank)) return { kind: 'outOfTurn' };
    if (!reply.model && solvingTry(session.state)) hosted?.report(clue);
    await reveal();
    return undefined;
  }

  function drawTries(): void {
    const rows = session.state.tries.map((tried) => tryRow(puzzle, tried, notes.clueOf(tried)));
    setChildren(tries, rows.reverse());
  }

  function draw(): void {
    drawTries();
    el.dataset.result = session.round.status;
    if (isOver(session.round)) {
      const solving = solvingTry(session.state);
      const clue = solving && notes.clueOf(solving);
      return el.replaceChildren(head, result(context, session, { clue, par, tries }));
    }
    form?.update(session.state.tries.length, par);
    // Moving the form would take the focus, and a phone's keyboard, from it.
    if (desk.parentElement !== el) el.replaceChildren(head, desk, tries);
  }

  /** Turns the newest guesses over one by one. The round is already saved. */
  async function reveal(): Promise<void> {
    const tried = session.state.tries.at(-1)!;
    const guesses = guessesMade(puzzle, tried);
    drawTries();
    const row = tries.firstElementChild!;
    row.classList.add('turning');
    row.scrollIntoView({ block: 'nearest' });
    for (const guess of motionIsOn() ? guesses : []) {
      await pause(BEAT_MS);
      if (signal.aborted) return;
      feedback(guess === puzzle.word ? 'high' : 'low');
    }
    if (motionIsOn()) await pause(BEAT_MS);
    if (signal.aborted) return;
    draw();
    const said = guesses.map((guess) => guessText(puzzle, guess));
    const { status } = session.round;
    if (status !== 'won') said.push(nearnessText(puzzle, tried));
    if (status === 'playing') said.push(plural(copy.cluesLeft, CLUES - 1 - tried.index));
    announce(said.join(' '));
    if (status === 'playing') return;
    el.classList.add('laying');
    if (status === 'won') feedback('win');
    scrollTo(0, 0);
    focusResult(el.querySelector('.game-result')!);
  }

  if (!isOver(session.round)) await (hosted?.guesser ? useGuesser(hosted.guesser) : useDevice());
  session.watch((here) => here || draw());
  draw();
  return el;
}
