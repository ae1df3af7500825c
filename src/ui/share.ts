import { brand } from 'virtual:brand';
import { withFinalSlash } from '../core/site-address.ts';
import { button } from './button.ts';
import copy from './copy/dialogs.json';
import { h } from './dom.ts';
import { isFramed } from './frame.ts';
import { COPY, icon, SHARE } from './icons.ts';
import { say } from './messages.ts';
import { openSheet } from './sheet.ts';

/** The site's address, with `route` after it. `index.html` stays, for hosts with no folder index. */
export function siteAddress(route = ''): string {
  return withFinalSlash(brand.url || location.origin + location.pathname) + route;
}

function showSelected(text: string): void {
  const rows = Math.min(12, text.split('\n').length + 1);
  const box = h('textarea', { readonly: true, rows, 'aria-label': copy.textToCopy }, text);
  openSheet(copy.copyByHand, h('p', { role: 'status' }, copy.copyFailed), box);
  box.focus();
  box.select();
}

/** The older way, which a frame may use without the leave of the page around it. */
function copyByCommand(text: string): boolean {
  let isCopied = false;
  function supply(event: ClipboardEvent): void {
    event.clipboardData!.setData('text/plain', text);
    event.preventDefault();
    isCopied = true;
  }
  document.addEventListener('copy', supply);
  document.execCommand('copy');
  document.removeEventListener('copy', supply);
  return isCopied;
}

/** Copies, or shows the text selected where the clipboard does not work. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(copy.copied);
  } catch {
    if (isFramed() && copyByCommand(text)) say(copy.copied);
    else showSelected(text);
  }
}

/** Opens the share sheet where there is one, and copies otherwise. */
export async function shareText(text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') await copyText(text);
  }
}

/** Share and Copy. Some share sheets send empty text, so Copy always stands beside it. */
export function shareButtons(text: () => string): HTMLElement[] {
  return [
    button([icon(SHARE), copy.share], () => shareText(text()), 'primary'),
    button([icon(COPY), copy.copy], () => copyText(text())),
  ];
}
