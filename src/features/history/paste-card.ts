import { field } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { errorLine } from '../../ui/form.ts';
import { siteAddress } from '../../ui/share.ts';
import copy from './copy/history.json';
import { readPastedLink } from './rules/pasted-link.ts';
import { stoneCard } from './stone-card.ts';

/** An app on an iPhone's home screen is never given the links that are tapped elsewhere. */
export function pasteCard(): HTMLElement {
  const plain = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };
  const box = h('textarea', { ...plain, rows: 2, enterkeyhint: 'go', onkeydown });
  const fault = errorLine();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') open(event);
  }

  function open(event: Event): void {
    event.preventDefault();
    const pasted = readPastedLink(box.value, [siteAddress(), location.href]);
    box.ariaInvalid = String('fault' in pasted);
    fault.textContent = 'fault' in pasted ? copy[`${pasted.fault}Pasted`] : '';
    if ('route' in pasted) location.hash = pasted.route;
  }

  return stoneCard(
    'paste',
    h(
      'form',
      { class: 'stack', onsubmit: open },
      field(copy.pasteLabel, box, FEATURES.circle ? copy.pasteHelp : copy.pasteHelpPlain),
      fault,
      h('button', { class: 'button' }, copy.open),
    ),
  );
}
