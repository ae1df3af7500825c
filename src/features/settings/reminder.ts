import { brand } from 'virtual:brand';
import { publisher } from 'virtual:publisher';
import { today } from '../../ui/clock.ts';
import { card, field } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { download } from '../../ui/download.ts';
import { isFramed } from '../../ui/frame.ts';
import { say, warn } from '../../ui/messages.ts';
import { siteAddress } from '../../ui/share.ts';
import copy from './copy/settings.json';
import { reminderFile } from './rules/reminder-file.ts';

export function reminderCard(): HTMLElement {
  const box = h('input', { type: 'time', value: '08:00' });

  function save(event: Event): void {
    event.preventDefault();
    if (!box.value) return warn(copy.reminderNoTime);
    const file = reminderFile({
      id: brand.id,
      title: copy.reminderTitle,
      // A streak made in an article is only there.
      address: (isFramed() && publisher.shareUrl) || siteAddress(),
      firstDay: today(),
      time: box.value.slice(0, 5),
      zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      madeAt: new Date(),
    });
    download(`${brand.id}-reminder.ics`, file, 'text/calendar');
    say(copy.reminderSaved);
  }

  return card(
    copy.reminder,
    h(
      'form',
      { class: 'reminder', novalidate: true, onsubmit: save },
      field(copy.reminderTime, box),
      h('button', { class: 'button' }, copy.reminderAdd),
    ),
    h('p', { class: 'soft' }, copy.reminderHelp),
  );
}
