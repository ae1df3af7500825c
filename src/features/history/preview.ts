import type { Round } from '../../core/round.ts';
import { GAME } from '../../games/word/rules/game.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { formatNumber, plural, type PluralForms } from '../../ui/format.ts';
import copy from './copy/history.json';
import { carryOut, planFor } from './device.ts';
import { changesNothing, type MergePlan } from './merge-plan.ts';
import type { History } from './rules/history.ts';
import { stone } from './stone-card.ts';

export interface PreviewOptions {
  onCancel(): void;
  onAdded?(): void;
}

function additions({ added, advanced, puzzles, circles, settings, name }: MergePlan): Child {
  const inMode = (wanted: string): Round[] =>
    added.filter(({ game, mode }) => game === GAME && mode === wanted);
  const lists: [string, unknown[]][] = [
    [copy.daily, inMode('daily')],
    [copy.practice, inMode('practice')],
    [copy.custom, inMode('custom')],
    [copy.otherGames, added.filter(({ game }) => game !== GAME)],
    [copy.advanced, advanced],
    [copy.puzzles, puzzles],
    [copy.circles, circles],
    [copy.settings, Object.keys(settings)],
  ];
  const row = (label: string, value: string): HTMLElement =>
    h('li', {}, label, ' ', h('b', {}, value));
  return h(
    'ul',
    { class: 'rows additions' },
    lists.map(([label, { length }]) => length > 0 && row(label, formatNumber(length))),
    name !== '' && row(copy.playerName, name),
  );
}

function leftAlone({ left }: MergePlan): Child {
  const notes = Object.entries(left).flatMap(([reason, n]) =>
    n > 0 ? plural(copy[reason as keyof typeof left] as PluralForms, n) : [],
  );
  return notes.length > 0 && h('p', { class: 'soft' }, notes.join(' '));
}

/** Says what a history would add to this device, and adds it when the player agrees. */
export async function createPreview(
  theirs: History,
  { onCancel, onAdded }: PreviewOptions,
): Promise<HTMLElement> {
  const plan = await planFor(theirs);
  const fault = h('p', { class: 'error', role: 'alert' });
  const el = h('div', { class: 'stack' });
  const buttons = (...content: Child[]): HTMLElement =>
    h('div', { class: 'buttons even' }, content);
  const leave = (label: string): HTMLElement =>
    h('button', { class: 'button', onclick: onCancel }, label);
  const agree = h('button', { class: 'button primary', onclick: add }, copy.add);

  async function add(): Promise<void> {
    if (agree.ariaDisabled) return;
    agree.ariaDisabled = 'true';
    fault.textContent = '';
    try {
      await carryOut(plan, theirs);
    } catch {
      agree.ariaDisabled = null;
      fault.textContent = `${copy.notStored} ${copy.unchanged}`;
      return;
    }
    const games = plan.added.length + plan.advanced.length;
    const done = h(
      'p',
      { class: 'added', role: 'status', tabindex: -1 },
      stone('added'),
      games > 0 ? plural(copy.addedGames, games) : copy.added,
    );
    setChildren(
      el,
      done,
      buttons(h('a', { class: 'button primary', href: '#/stats' }, copy.toStats), leave(copy.done)),
    );
    done.focus();
    onAdded?.();
  }

  if (changesNothing(plan)) {
    setChildren(el, h('p', {}, copy.nothingNew), leftAlone(plan), buttons(leave(copy.done)));
  } else {
    const choices = buttons(agree, leave(copy.cancel));
    setChildren(el, h('p', {}, copy.willAdd), additions(plan), leftAlone(plan), fault, choices);
  }
  return el;
}
