import { button } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { errorLine } from '../../../ui/form.ts';
import { plural } from '../../../ui/format.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/carry.json';
import { figuresOf, type DayResult, type Figures } from '../rules/carry.ts';
import { readWordleStatistics } from '../rules/wordle-statistics.ts';
import { yesterday } from './form.ts';

// Two ways to fill in the form without typing.

/** The player's own results at one word game in one circle. */
export interface CircleSource {
  circle: string;
  game: string;
  results: DayResult[];
}

export function wordleCard(onRead: (figures: Figures) => void): HTMLElement {
  const box = h('textarea', {
    rows: 3,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  const fault = errorLine();

  function read(): void {
    const pasted = box.value.trim() ? readWordleStatistics(box.value) : undefined;
    const text = pasted && 'fault' in pasted ? copy[pasted.fault] : '';
    // Setting the same words again would have them spoken at every key.
    if (fault.textContent !== text) fault.textContent = text;
    box.ariaInvalid = String(text !== '');
    if (pasted && !('fault' in pasted))
      onRead({ ...pasted, lastDay: pasted.lastDay ?? yesterday() });
  }

  box.addEventListener('input', read);
  return card(copy.paste, field(copy.pasteLabel, box, copy.pasteHelp), fault);
}

/** `sources` is undefined for a player with no circle. */
export function circleCard(
  sources: CircleSource[] | undefined,
  onRead: (figures: Figures) => void,
): Child {
  if (!sources) return null;
  const row = ({ circle, game, results }: CircleSource): HTMLElement =>
    listRow(
      h('b', {}, game),
      [h('bdi', {}, circle), ` · ${plural(copy.results, results.length)}`],
      button(copy.use, () => onRead(figuresOf(results)), '', {
        'aria-label': fill(copy.useNamed, { game, circle }),
      }),
    );
  return card(
    copy.circle,
    sources.length > 0 ? h('ul', { class: 'rows' }, sources.map(row)) : soft(copy.noResults),
  );
}
