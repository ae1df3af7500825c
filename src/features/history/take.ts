import { href } from '../../core/address.ts';
import { button, linkButton } from '../../ui/button.ts';
import { card } from '../../ui/controls.ts';
import { deadEnd } from '../../ui/dead-end.ts';
import { appStartsEmpty, isInstalled } from '../../ui/device.ts';
import { h } from '../../ui/dom.ts';
import { copyText, siteAddress } from '../../ui/share.ts';
import copy from './copy/history.json';
import { createPreview } from './preview.ts';
import { refusalText } from './refusal-text.ts';
import type { Site } from './rules/history.ts';
import { readTransfer, TRANSFER_ROUTE } from './rules/transfer.ts';

function installedAppCard(code: string): HTMLElement {
  const onclick = (): unknown => copyText(siteAddress(TRANSFER_ROUTE + code));
  return card(copy.inApp, h('p', {}, copy.inAppHelp), button(copy.copyLink, onclick));
}

/** The page that a transfer link opens. */
export async function takePage(code: string, site: Site): Promise<HTMLElement> {
  const reading = readTransfer(code, site);
  if ('fault' in reading) {
    const wayOn = linkButton(copy.title, href('history'));
    return deadEnd(refusalText(reading, 'link'), wayOn);
  }
  const preview = await createPreview(reading, site, {
    onCancel: () => location.replace(href()),
    // The address holds the whole history, and must not be shared or bookmarked by mistake.
    onAdded: () => location.hash.includes(code) && history.replaceState(null, '', href('history')),
  });
  return h(
    'div',
    { class: 'page history-part' },
    card(copy.fromLink, preview),
    appStartsEmpty() && !isInstalled() && installedAppCard(code),
  );
}
