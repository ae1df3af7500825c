import { definitionsUrl } from 'virtual:definitions';
import { isObject, isStrings } from '../../../core/json.ts';
import { h } from '../../../ui/dom.ts';

let definitions: Promise<unknown> | undefined;

/** The word's part of speech and meaning, filled in when they arrive; empty if they do not. */
export function createDefinition(word: string): HTMLElement {
  const el = h('p', { class: 'definition' });
  definitions ??= fetch(definitionsUrl).then((response) => response.json());
  definitions.then(
    (all) => {
      const found = isObject(all) && all[word];
      if (!isStrings(found)) return el.remove();
      el.append(found[0] ? h('i', {}, `${found[0]} `) : '', found[1] ?? '');
    },
    () => {
      definitions = undefined;
      el.remove();
    },
  );
  return el;
}
