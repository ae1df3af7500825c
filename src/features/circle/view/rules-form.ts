import { buttons } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-manage.json';
import { games, type Page } from '../group.ts';
import { changeSettings } from '../rules/changes.ts';
import { tidyName } from '../rules/chat/names.ts';
import { isUsableDay, MOST, type Settings } from '../rules/circle.ts';
import { readCount } from '../rules/typed.ts';
import { fieldPair, nameInput } from './forms.ts';
import { columns } from './parts.ts';
import { scalesButton } from './scales.ts';
import { changeWithUndo } from './undo.ts';

const NUMBERS = ['bar', 'seasonDays', 'countingDays'] as const;

export function rulesCard(page: Page): HTMLElement {
  const { ledger } = page;
  const { settings } = ledger;
  const name = nameInput(settings.name);
  const start = h('input', { type: 'date', value: ledger.start });
  const numbers = NUMBERS.map((key) => h('input', { value: settings[key], inputmode: 'numeric' }));
  const ticks = games.map(({ id }) =>
    h('input', { type: 'checkbox', checked: !settings.off.includes(id) }),
  );
  const error = errorLine();

  function refuse(input: HTMLElement, text: string): void {
    error.textContent = text;
    input.focus();
  }

  async function save(): Promise<void> {
    const title = tidyName(name.value);
    if (title === null) return refuse(name, copy.needsName);
    if (start.value !== '' && !isUsableDay(start.value)) return refuse(start, copy.badStart);
    const next: Settings = {
      ...settings,
      name: title,
      start: start.value === ledger.start ? settings.start : start.value || null,
      off: games.filter((_, index) => !ticks[index]!.checked).map(({ id }) => id),
    };
    for (const [index, key] of NUMBERS.entries()) {
      const [value, most] = [
        readCount(numbers[index]!.value),
        key === 'countingDays' ? next.seasonDays : MOST[key],
      ];
      if (!value || value > most)
        return refuse(numbers[index]!, fill(copy.badNumber, { label: copy[key], most }));
      next[key] = value;
    }
    if (next.off.length === games.length) return refuse(ticks[0]!, copy.needsGame);
    await changeWithUndo(page, copy.rulesSaved, (circle, now) => changeSettings(circle, next, now));
  }

  return card(
    copy.rules,
    form(
      save,
      columns(field(copy.name, name), field(copy.start, start)),
      fieldPair(NUMBERS.map((key, index) => field(copy[key], numbers[index]!))),
      soft(copy.rulesHelp),
      h(
        'fieldset',
        { class: 'choice' },
        h('legend', {}, copy.games),
        h(
          'div',
          { class: 'ticks' },
          games.map(({ title }, index) => h('label', { class: 'tick' }, ticks[index], title)),
        ),
      ),
      error,
      buttons(submit(copy.saveRules), scalesButton(settings)),
    ),
  );
}
