import { card } from '../../ui/controls.ts';
import { deadEnd } from '../../ui/dead-end.ts';
import { isAppleMobile, isInstalled } from '../../ui/device.ts';
import { h } from '../../ui/dom.ts';
import { copyText, siteAddress } from '../../ui/share.ts';
import copy from './copy/history.json';
import { site } from './device.ts';
import { createPreview } from './preview.ts';
import { refusalText } from './refusal-text.ts';
import { readTransfer, TRANSFER_ROUTE } from './rules/transfer.ts';

function installedAppCard(code: string): HTMLElement {
  const onclick = (): unknown => copyText(siteAddress(TRANSFER_ROUTE + code));
  return card(
    copy.inApp,
    h('p', {}, copy.inAppHelp),
    h('button', { class: 'button', onclick }, copy.copyLink),
  );
}

/** The page that a transfer link opens. */
export async function takePage(code: string): Promise<HTMLElement> {
  const reading = readTransfer(code, site);
  if ('fault' in reading) {
    const wayOn = h('a', { class: 'button', href: '#/history' }, copy.title);
    return deadEnd(refusalText(reading, 'link'), wayOn);
  }
  const preview = await createPreview(reading.history, {
    onCancel: () => location.replace('#/'),
    // The address holds the whole history, and must not be shared or bookmarked by mistake.
    onAdded: () => location.hash.includes(code) && history.replaceState(null, '', '#/history'),
  });
  return h(
    'div',
    { class: 'page history-part' },
    card(copy.fromLink, preview),
    isAppleMobile() && !isInstalled() && installedAppCard(code),
  );
}
