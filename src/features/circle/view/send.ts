import { brand } from 'virtual:brand';
import { button, buttons } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { download } from '../../../ui/download.ts';
import { plural } from '../../../ui/format.ts';
import { qrCode } from '../../../ui/qr-code.ts';
import { shareButtons, siteAddress } from '../../../ui/share.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-manage.json';
import { UNNAMED, type Group } from '../group.ts';
import type { Circle } from '../rules/circle.ts';
import {
  circleCode,
  circleFile,
  forSending,
  hiddenNames,
  LINK_LIMIT,
  withoutHiddenNames,
} from '../rules/transfer.ts';
import { address } from './parts.ts';
import { fileName, listOf } from './phrases.ts';
import { resultsCsv, standingsCsv } from './spreadsheet.ts';

/** A denser code is hard to scan from a phone's screen. */
const SCANNABLE = 900;
/** What Discord, the strictest of the common apps, takes in one message. */
const FITS_ANY_CHAT = 2000;

function openLink(circle: Circle, saveFile: () => void): void {
  const link = siteAddress(address('join', circleCode(circle, brand.id)));
  const asFile = buttons(button(copy.saveFile, saveFile));
  if (link.length > LINK_LIMIT)
    return void openSheet(copy.sendLink, h('p', {}, copy.tooLongForLink), asFile);
  openSheet(
    copy.sendLink,
    h('p', {}, copy.linkHelp),
    link.length <= SCANNABLE && qrCode(link, copy.qrLabel),
    h('input', {
      readonly: true,
      value: link,
      'aria-label': copy.link,
      onfocus: ({ target }: Event) => (target as HTMLInputElement).select(),
    }),
    buttons(shareButtons(() => link)),
    link.length > FITS_ANY_CHAT && [soft(plural(copy.longLink, link.length)), asFile],
  );
}

function save({ settings }: Circle, kind: string, type: 'json' | 'csv', text: string): void {
  const name = `${fileName(settings.name, kind, today())}.${type}`;
  download(name, text, type === 'csv' ? 'text/csv' : 'application/json');
}

export const saveAsFile = (circle: Circle): void =>
  save(circle, copy.circleWord, 'json', circleFile(circle, brand.id));

export const spreadsheetButtons = ({ circle, ledger }: Group): Child => [
  button(copy.resultsCsv, () => save(circle, copy.resultsWord, 'csv', resultsCsv(ledger)), 'small'),
  button(
    copy.standingsCsv,
    () => save(circle, copy.standingsWord, 'csv', standingsCsv(ledger)),
    'small',
  ),
];

export function sendCard(group: Group): Child {
  const { circle, own, ledger } = group;
  const isUnnamed = (circle.me ?? own.name) === UNNAMED;
  const hidden = hiddenNames(circle);
  const withHidden = h('input', { type: 'checkbox', checked: true });
  const sendable = (): Circle => {
    const whole = forSending(circle, isUnnamed ? null : own);
    return withHidden.checked ? whole : withoutHiddenNames(whole);
  };
  const saveFile = (): void => saveAsFile(sendable());
  return card(
    copy.send,
    soft(copy.sendHelp, ledger.me === UNNAMED && ` ${copy.sendUnnamed}`),
    hidden.length > 0 &&
      h(
        'div',
        {},
        h('label', { class: 'tick' }, withHidden, copy.sendHidden),
        soft(fill(copy.sendHiddenHelp, { names: listOf(hidden, 20) })),
      ),
    buttons(
      button(copy.sendLink, () => openLink(sendable(), saveFile), 'primary'),
      button(copy.saveFile, saveFile),
    ),
    h('h3', {}, copy.spreadsheet),
    buttons(spreadsheetButtons(group)),
  );
}
