import { addDays } from '../../../core/calendar.ts';
import { today } from '../../../ui/clock.ts';
import { field, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import copy from '../copy/circle-add.json';
import type { Capped } from '../reading/survey.ts';
import { isUsableDay, type Result } from '../rules/circle.ts';
import type { Player } from '../rules/ledger.ts';
import type { Draft } from '../rules/preview.ts';
import { dayInput, fieldPair, nameInputs } from './forms.ts';
import { nameText } from './parts.ts';
import { draftText } from './phrases.ts';
import { paged } from './tables.ts';

export interface Unclaimed {
  el: Child;
  /** Those that now have both a player and a day. */
  answered(): Result[];
}

/** Asks whose each nameless result is, and when each dateless one was played. */
export function unclaimed({ count, first: drafts }: Capped<Draft>, players: Player[]): Unclaimed {
  const names = nameInputs(players);
  const rows = drafts.map((draft) => ({
    draft,
    name: draft.player === null ? names.input() : null,
    date: draft.day === null ? dayInput() : null,
  }));

  /** One answer for every row, which a row's own then overrides. */
  function forAll(label: string, input: HTMLInputElement, kind: 'name' | 'date'): Child {
    const inputs = rows.flatMap((row) => row[kind] ?? []);
    let before = '';
    input.oninput = () => {
      for (const other of inputs) if (other.value === before) other.value = input.value;
      before = input.value;
    };
    return inputs.length > 2 && field(label, input);
  }

  const list = h('div', { class: 'stack' });
  const more = paged(list, rows, 20, ({ draft, name, date }) =>
    h(
      'fieldset',
      { class: 'unclaimed' },
      h('legend', {}, draft.player && [nameText(draft.player), ' · '], draftText(draft)),
      fieldPair(name && field(copy.whose, name), date && field(copy.when, date)),
    ),
  );
  return {
    el: count > 0 && [
      h('h3', {}, plural(copy.unclaimed, count)),
      soft(
        copy.unclaimedHelp,
        count > drafts.length && ` ${plural(copy.unclaimedTooMany, drafts.length)}`,
      ),
      forAll(copy.whoseAll, names.input(), 'name'),
      forAll(copy.whenAll, dayInput(), 'date'),
      names.list,
      list,
      more,
    ],
    answered: () =>
      rows.flatMap(({ draft, name, date }) => {
        const [player, day] = [name ? names.read(name) : draft.player, date?.value ?? draft.day];
        return player !== null && isUsableDay(day) && day <= addDays(today(), 1)
          ? { ...draft, player, day }
          : [];
      }),
  };
}
