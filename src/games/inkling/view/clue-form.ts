import { h, setAttribute, type Child } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { form, submit } from '../../../ui/form.ts';
import { formatNumber } from '../../../ui/format.ts';
import { shake } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import { checkClue } from '../check.ts';
import copy from '../copy/inkling.json';
import type { Puzzle } from '../rules/bank.ts';
import { lengthOf, tidy } from '../rules/clue.ts';
import { CLUES, scoreOf } from '../rules/game.ts';
import { createMeter } from './meter.ts';
import { characters, parText, reasonText, type Par, type Reason } from './wording.ts';

/** A word that is half typed may look like a blocked one, so the check waits for a pause. */
const PAUSE_MS = 350;

export interface ClueFormOptions {
  puzzle: Puzzle;
  draft: string;
  onEdit(draft: string): void;
  /** Told of each refusal, and of none when it is mended. */
  onReason(reason?: Reason): void;
  /** Gets a clue that has passed the check, and gives the reason if it was not played. */
  onSend(clue: string): Promise<Reason | undefined>;
}

export interface ClueForm {
  el: HTMLElement;
  input: HTMLInputElement;
  /** `spent` is how many clues have been played. */
  update(spent: number, par: Par): void;
  /** Puts a control beside the reason, until the next one. */
  offer(control: Child): void;
}

export function clueForm({ puzzle, draft, onEdit, onReason, onSend }: ClueFormOptions): ClueForm {
  let [spent, par] = [0, { length: puzzle.par } as Par];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const input = h('input', {
    id: 'inkling-clue',
    type: 'text',
    value: draft,
    lang: 'en',
    placeholder: puzzle.constraint ? copy[`${puzzle.constraint}Hint`] : copy.hint,
    autocomplete: 'off',
    autocapitalize: 'none',
    spellcheck: String(puzzle.constraint !== 'no-vowels'),
    autocorrect: puzzle.constraint === 'no-vowels' && 'off',
    enterkeyhint: 'send',
    'aria-describedby': 'inkling-par inkling-worth inkling-reason',
  });
  const label = h('label', { for: input.id });
  const parLine = h('span', { id: 'inkling-par', class: 'soft' });
  const worth = h('p', { id: 'inkling-worth', class: 'soft' });
  const reason = h('p', { id: 'inkling-reason', class: 'error', role: 'alert' });
  const offered = h('div', { class: 'inkling-offer' });
  const send = submit(copy.send);
  const meter = createMeter();

  function count(): void {
    const length = lengthOf(input.value);
    const score = fill(copy.worth, { score: formatNumber(scoreOf(length, spent)) });
    worth.textContent = length > 0 ? `${characters(length)}, ${score}` : copy.shorter;
    meter.show(length, par.length);
  }

  function explain(why?: Reason): void {
    clearTimeout(timer);
    const text = why ? reasonText(why) : '';
    if (reason.textContent !== text) reason.textContent = text;
    setAttribute(input, 'aria-invalid', !!why && 'true');
    offered.replaceChildren();
    onReason(why);
  }

  function check(): void {
    const why = checkClue(input.value, puzzle);
    explain(why && why.kind !== 'empty' ? why : undefined);
  }

  input.addEventListener('input', () => {
    count();
    onEdit(input.value);
    clearTimeout(timer);
    timer = setTimeout(check, reason.textContent ? 0 : PAUSE_MS);
  });

  async function play(): Promise<void> {
    explain();
    input.readOnly = true;
    send.ariaDisabled = 'true';
    const why = checkClue(input.value, puzzle) ?? (await onSend(tidy(input.value)));
    input.readOnly = false;
    send.ariaDisabled = null;
    if (!why) input.value = '';
    count();
    explain(why);
    if (!why) return;
    shake(input);
    feedback('refuse');
  }

  const el = form(
    play,
    h('div', { class: 'spread' }, label, parLine),
    h('div', { class: 'inkling-entry' }, input, send),
    meter.el,
    h('div', { class: 'inkling-status' }, reason, worth, offered),
  );
  el.classList.add('inkling-form');
  if (draft) check();

  return {
    el,
    input,
    update(...now) {
      [spent, par] = now;
      label.textContent = fill(copy.clue, { n: spent + 1, clues: CLUES });
      parLine.textContent = parText(par);
      count();
    },
    offer: (control) => offered.append(h('div', {}, control)),
  };
}
