import { button, dismissButton } from './button.ts';
import copy from './copy/ui.json';
import { h } from './dom.ts';
import { notices } from './messages.ts';

/** A message that stays until dismissed, with an optional way on. Returns its remover. */
export function notify(text: string, action?: { label: string; run(): void }): () => void {
  const dismiss = (): void => notice.remove();
  const act = (): void => {
    dismiss();
    action?.run();
  };
  const notice = h(
    'div',
    { class: 'note' },
    h('p', {}, text),
    action && button(action.label, act, 'small'),
    dismissButton(dismiss),
  );
  if (![...notices.querySelectorAll('p')].some((p) => p.textContent === text)) {
    notices.append(notice);
  }
  return dismiss;
}

/** For a part of the site that could not be fetched; browsers do not retry a failed module. */
export function reportMissingPart(): void {
  notify(copy.missingPart, { label: copy.reload, run: () => location.reload() });
}
