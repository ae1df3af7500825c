import { button, iconButton } from '../../ui/button.ts';
import { soft } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { BACK, FORWARD } from '../../ui/icons.ts';
import { say } from '../../ui/messages.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { shareButtons, siteAddress } from '../../ui/share.ts';
import { openSheet } from '../../ui/sheet.ts';
import { fill } from '../../ui/text.ts';
import { saveBackup } from './backup-card.ts';
import copy from './copy/history.json';
import { readDevice } from './device.ts';
import { countRecords, type Site } from './rules/history.ts';
import { planTransfer, type Transfer } from './rules/transfer.ts';
import { stoneCard } from './stone-card.ts';

/** Some chat apps split a message that is longer than this. */
const CHAT_LIMIT = 4000;

function linkPart(transfer: Transfer | undefined): Child {
  if (!transfer) return h('p', {}, copy.noLink);
  const link = transfer.links[0]!;
  return [
    h('p', {}, transfer.whole ? copy.linkHelp : copy.linkPartial),
    h(
      'div',
      { class: 'buttons even' },
      shareButtons(() => link),
    ),
    soft(link.length > CHAT_LIMIT ? `${copy.linkPrivate} ${copy.linkLong}` : copy.linkPrivate),
  ];
}

function codeSeries(links: string[]): Child {
  const picture = h('div', { class: 'transfer-code' });
  const caption = h('b', { 'aria-live': 'polite' });
  let shown = 0;
  function turn(by: number): void {
    shown = (shown + by + links.length) % links.length;
    caption.textContent = fill(copy.codeOf, { n: shown + 1, of: links.length });
    setChildren(picture, qrCode(links[shown]!, links.length > 1 ? caption.textContent : copy.code));
  }
  const turner = (label: string, path: string, by: number): HTMLElement =>
    iconButton(label, path, () => turn(by));
  turn(0);
  return [
    picture,
    links.length > 1 &&
      h(
        'div',
        { class: 'spread' },
        turner(copy.earlierCode, BACK, -1),
        caption,
        turner(copy.laterCode, FORWARD, 1),
      ),
  ];
}

function codePart(transfer: Transfer | undefined): Child {
  if (!transfer) return h('p', {}, copy.noCode);
  const { links, whole } = transfer;
  return [
    h('p', {}, links.length > 1 ? copy.codesHelp : copy.codeHelp),
    codeSeries(links),
    !whole && soft(copy.codePartial),
  ];
}

export function moveCard(site: Site): HTMLElement {
  async function open(way: 'link' | 'codes'): Promise<void> {
    const history = await readDevice(site);
    if (history.rounds.length + countRecords(history.lists) === 0) return say(copy.noGames);
    const transfer = planTransfer(history, site, siteAddress())[way];
    const saveInstead = (): void => {
      sheet.close();
      void saveBackup(site);
    };
    const sheet = openSheet(
      way === 'link' ? copy.link : copy.code,
      way === 'link' ? linkPart(transfer) : codePart(transfer),
      !transfer?.whole && button(copy.save, saveInstead),
    );
  }

  return stoneCard(
    'move',
    h('p', {}, copy.moveHelp),
    h(
      'div',
      { class: 'buttons even' },
      button(copy.getLink, () => open('link'), 'primary'),
      button(copy.showCode, () => open('codes')),
    ),
  );
}
