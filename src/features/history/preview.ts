import { href } from '../../core/address.ts';
import type { Round } from '../../core/round.ts';
import { button, linkButton } from '../../ui/button.ts';
import { soft } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { errorLine } from '../../ui/form.ts';
import { formatNumber, plural, type PluralForms } from '../../ui/format.ts';
import copy from './copy/history.json';
import { carryOut, planFor } from './device.ts';
import type { Fault, Reading, Site } from './rules/history.ts';
import { changesNothing, type MergePlan } from './rules/merge-plan.ts';
import { stone } from './stone-card.ts';

export interface PreviewOptions {
  onCancel(): void;
  onAdded?(): void;
}

function additions({ added, advanced, lists, settings, name }: MergePlan, site: Site): Child {
  const main = site.catalog[0]!.id;
  const inMode = (...wanted: string[]): Round[] =>
    added.filter(({ game, mode }) => game === main && wanted.includes(mode));
  const counted: [string, unknown[]][] = [
    [copy.daily, inMode('daily')],
    [copy.practice, inMode('practice')],
    [copy.custom, inMode('custom', 'pack')],
    [copy.otherGames, added.filter(({ game, mode }) => game !== main || mode === 'race')],
    [copy.advanced, advanced],
    ...site.lists.map(({ field, label }): [string, unknown[]] => [label, lists[field] ?? []]),
    [copy.settings, Object.keys(settings)],
  ];
  const row = (label: string, value: string): HTMLElement =>
    h('li', {}, label, ' ', h('b', {}, value));
  return h(
    'ul',
    { class: 'rows additions' },
    counted.map(([label, { length }]) => length > 0 && row(label, formatNumber(length))),
    name !== '' && row(copy.playerName, name),
  );
}

function notesOn(counts: MergePlan['notes'] & { notHere: number }): Child {
  const notes = Object.entries(counts).flatMap(([reason, n]) =>
    n > 0 ? plural(copy[reason as keyof typeof counts] as PluralForms, n) : [],
  );
  return notes.length > 0 && soft(notes.join(' '));
}

/** Says what a history would add to this device, and adds it when the player agrees. */
export async function createPreview(
  { history: theirs, notHere }: Exclude<Reading, Fault>,
  site: Site,
  { onCancel, onAdded }: PreviewOptions,
): Promise<HTMLElement> {
  const plan = await planFor(theirs, site);
  const notes = notesOn({ ...plan.notes, notHere });
  const fault = errorLine();
  const el = h('div', { class: 'stack' });
  const buttons = (...content: Child[]): HTMLElement =>
    h('div', { class: 'buttons even' }, content);
  const leave = (label: string): HTMLElement => button(label, onCancel);
  const agree = button(copy.add, add, 'primary');

  async function add(): Promise<void> {
    agree.ariaDisabled = 'true';
    fault.textContent = '';
    try {
      await carryOut(plan, theirs, site);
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
      buttons(linkButton(copy.toStats, href('stats'), 'primary'), leave(copy.done)),
    );
    done.focus();
    onAdded?.();
  }

  if (changesNothing(plan)) {
    setChildren(el, h('p', {}, copy.nothingNew), notes, buttons(leave(copy.done)));
  } else {
    const choices = buttons(agree, leave(copy.cancel));
    setChildren(el, h('p', {}, copy.willAdd), additions(plan, site), notes, fault, choices);
  }
  return el;
}
