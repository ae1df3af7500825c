import { h } from './dom.ts';

const TOAST_MS = 2600;

const toast = h('div', { class: 'toast', role: 'status' });
const refusal = h('div', { class: 'toast', role: 'alert' });
const spoken = h('div', { class: 'sr-only', role: 'status' });
export const notices: HTMLElement = h('div', { class: 'notices', role: 'status' });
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
