import { addDays } from '../../../core/calendar.ts';
import { EARLIEST_CARRIED, MOST_CARRIED } from '../../../core/carried.ts';
import { today } from '../../../ui/clock.ts';
import { field, soft } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/carry.json';
import { readFigures, toTyped, type Figures, type Refusal } from '../rules/carry.ts';

export interface CarryForm {
  el: HTMLElement;
  /** Puts figures in the fields, for the player to check. */
  show(figures: Figures): void;
}

export const yesterday = (): string => addDays(today(), -1);

const NAMED = ['played', 'rate', 'current', 'best', 'lastDay'] as const;

/** `onCarry` resolves to whether the figures were stored. */
export function carryForm(
  tries: number,
  onCarry: (figures: Figures) => Promise<boolean>,
): CarryForm {
  const box = (inputmode = 'numeric'): HTMLInputElement =>
    h('input', { inputmode, autocomplete: 'off' });
  const boxes = {
    played: box(),
    rate: box('decimal'),
    current: box(),
    best: box(),
    lastDay: h('input', { type: 'date', min: EARLIEST_CARRIED, max: today(), value: yesterday() }),
  };
  const rows = Array.from({ length: tries }, () => box());
  const fault = errorLine();
  let knownWins: number | undefined;

  function clearFault(): void {
    fault.textContent = '';
    for (const input of [...Object.values(boxes), ...rows]) input.ariaInvalid = null;
  }

  function refuse({ field: at, reason, values }: Refusal): void {
    const input = typeof at === 'number' ? rows[at]! : boxes[at];
    const figures = Object.entries({ ...values, limit: MOST_CARRIED }).map(([name, n]) => [
      name,
      formatNumber(n),
    ]);
    const label = input.labels![0]!.textContent;
    fault.textContent = fill(copy[reason], { ...Object.fromEntries(figures), field: label });
    // Beside the field, where a phone's keyboard leaves it in sight.
    input.closest('.carry-group')!.append(fault);
    input.ariaInvalid = 'true';
    input.focus();
    fault.scrollIntoView({ block: 'nearest' });
  }

  async function carry(): Promise<void> {
    clearFault();
    const { played, rate, current, best, lastDay } = boxes;
    const typed = {
      played: played.value,
      rate: rate.value,
      current: current.value,
      best: best.value,
      lastDay: lastDay.value,
      distribution: rows.map(({ value }) => value),
    };
    const read = readFigures(typed, today(), knownWins);
    if ('reason' in read) return refuse(read);
    if (await onCarry(read)) return;
    fault.textContent = copy.notStored;
    el.append(fault);
  }

  const el = form(
    carry,
    h(
      'div',
      { class: 'carry-group' },
      h(
        'div',
        { class: 'carry-figures' },
        NAMED.slice(0, 4).map((name) => field(copy[name], boxes[name])),
      ),
    ),
    h('div', { class: 'carry-group' }, field(copy.lastDay, boxes.lastDay, copy.lastDayHelp)),
    h(
      'fieldset',
      { class: 'carry-group' },
      h('legend', {}, copy.distribution),
      soft(copy.distributionHelp),
      h(
        'div',
        { class: 'carry-rows' },
        rows.map((input, at) => field(plural(copy.guesses, at + 1), input)),
      ),
    ),
    submit(copy.carry),
    fault,
  );
  el.addEventListener('input', clearFault);

  function show(figures: Figures): void {
    const typed = toTyped(figures, tries);
    clearFault();
    knownWins = figures.won;
    for (const name of NAMED) boxes[name].value = typed[name];
    rows.forEach((input, at) => (input.value = typed.distribution[at]!));
  }

  return { el, show };
}
