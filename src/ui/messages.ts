import copy from './copy/ui.json';
import { h } from './dom.ts';
import { CLOSE, icon } from './icons.ts';

const TOAST_MS = 2600;

const toast = h('div', { class: 'toast', role: 'status' });
const refusal = h('div', { class: 'toast', role: 'alert' });
const spoken = h('div', { class: 'sr-only', role: 'status' });
const notices = h('div', { class: 'notices', role: 'status' });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Live regions must be in the page before they speak, so the shell mounts them at start. */
export const messageRegions: HTMLElement[] = [notices, toast, refusal, spoken];

export function clearToast(): void {
  clearTimeout(timer);
  toast.replaceChildren();
  refusal.replaceChildren();
}

function flash(region: HTMLElement, text: string): void {
  clearToast();
  region.append(h('p', {}, text));
  timer = setTimeout(clearToast, TOAST_MS + text.length * 40);
}

/** A passing confirmation, shown and spoken. */
export const say = (text: string): void => flash(toast, text);

/** A passing refusal or failure, shown and spoken at once. */
export const warn = (text: string): void => flash(refusal, text);

/** For screen readers alone. */
export function announce(text: string): void {
  spoken.replaceChildren(h('p', {}, text));
}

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
    action && h('button', { class: 'button small', onclick: act }, action.label),
    dismissButton(dismiss),
  );
  if (![...notices.querySelectorAll('p')].some((p) => p.textContent === text)) {
    notices.append(notice);
  }
  return dismiss;
}

export const dismissButton = (onclick: () => void): HTMLElement =>
  h('button', { class: 'icon-button', 'aria-label': copy.dismiss, onclick }, icon(CLOSE));

/** For a part of the site that could not be fetched; browsers do not retry a failed module. */
export function reportMissingPart(): void {
  notify(copy.missingPart, { label: copy.reload, run: () => location.reload() });
}
