import { field, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { qrCode } from '../../../ui/qr-code.ts';
import { shareButtons } from '../../../ui/share.ts';
import copy from './copy/packs.json';
import { LINK_LIMIT } from './rules/links.ts';

/** A link to copy, share or scan. `lead` goes before it in a message. */
export function linkBox(link: string, lead = ''): Child {
  const box: HTMLTextAreaElement = h(
    'textarea',
    { readonly: true, rows: 2, 'data-link': link, onfocus: () => box.select() },
    link,
  );
  return [
    field(copy.link, box),
    h(
      'div',
      { class: 'buttons pack-wide' },
      shareButtons(() => lead + link),
    ),
    link.length > LINK_LIMIT
      ? soft(copy.tooLong)
      : h('div', { class: 'pack-qr' }, qrCode(link, copy.qr)),
  ];
}
