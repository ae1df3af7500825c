import { button, buttons, iconButton } from './button.ts';
import copy from './copy/dialogs.json';
import { h, type Child } from './dom.ts';
import { markFocus } from './focus.ts';
import { CLOSE } from './icons.ts';
import './page.css';

export interface Sheet {
  el: HTMLDialogElement;
  close(): void;
  closed: Promise<void>;
}

/** A modal panel. It closes on Escape, on a tap outside and on a change of screen. */
export function openSheet(title: string, ...content: Child[]): Sheet {
  const close = (): void => el.close();
  const el: HTMLDialogElement = h(
    'dialog',
    {
      class: 'sheet',
      'aria-label': title,
      onclick: (event: Event) => event.target === el && close(),
    },
    h(
      'div',
      { class: 'stack' },
      h('div', { class: 'spread' }, h('h2', {}, title), iconButton(copy.close, CLOSE, close)),
      content,
    ),
  );
  // The browser returns focus to the opener only if the screen behind has not been drawn again.
  const refocus = markFocus(document);
  const closed = new Promise<void>((resolve) => {
    el.addEventListener('close', () => {
      removeEventListener('hashchange', close);
      el.remove();
      refocus();
      resolve();
    });
  });
  addEventListener('hashchange', close);
  document.body.append(el);
  el.showModal();
  return { el, close, closed };
}

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** The label of the one that does not, if it is not Cancel. */
  cancel?: string;
  dangerous?: boolean;
}

/** Asks in the page, and resolves to whether the player went ahead. */
export async function askFirst({
  title,
  text,
  action,
  cancel = copy.cancel,
  dangerous,
}: Question): Promise<boolean> {
  let agreed = false;
  const agree = (): void => {
    agreed = true;
    sheet.close();
  };
  const sheet = openSheet(
    title,
    h('p', {}, text),
    buttons(
      button(action, agree, dangerous ? 'danger' : 'primary'),
      button(cancel, () => sheet.close()),
    ),
  );
  await sheet.closed;
  return agreed;
}

/** Like `askFirst`, with several ways ahead. Resolves to the one taken, if any. */
export async function askWhich<Way extends string>(
  title: string,
  text: string,
  ways: Partial<Record<Way, [label: string, look: string]>>,
): Promise<Way | undefined> {
  let taken: Way | undefined;
  const take = (way?: Way) => (): void => {
    taken = way;
    sheet.close();
  };
  const listed = Object.entries(ways) as [Way, [string, string]][];
  const sheet = openSheet(
    title,
    h('p', {}, text),
    listed.map(([way, [label, look]]) => button(label, take(way), look)),
    button(copy.cancel, take()),
  );
  await sheet.closed;
  return taken;
}
