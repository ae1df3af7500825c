import { h } from '../../../ui/dom.ts';
import { UNNAMED } from '../group.ts';
import { NAME_LIMIT, tidyName } from '../rules/chat/names.ts';
import type { Player } from '../rules/ledger.ts';

let lastList = 0;

export interface NameInputs {
  /** The suggestions, which must be in the page. */
  list: HTMLElement;
  input(value?: string): HTMLInputElement;
  /** The name to file a result under: a known player's own, whatever case it was typed in. */
  read(input: HTMLInputElement): string | null;
}

/** Inputs that suggest the circle's players and take a new name too. */
export function nameInputs(players: readonly Player[]): NameInputs {
  const id = `circle-names-${++lastList}`;
  const named = players.filter(({ name }) => name !== UNNAMED);
  return {
    list: h(
      'datalist',
      { id },
      named.slice(0, 200).map(({ name }) => h('option', { value: name })),
    ),
    input: (value) => h('input', { list: id, value, maxlength: NAME_LIMIT, autocomplete: 'off' }),
    read({ value }) {
      const typed = tidyName(value);
      const known =
        named.find(({ name }) => name === typed) ??
        named.find(({ name }) => name.toLowerCase() === typed?.toLowerCase());
      return known?.chatNames[0] ?? typed;
    },
  };
}
