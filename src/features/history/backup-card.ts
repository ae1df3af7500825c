import { brand } from 'virtual:brand';
import { isDay, type Day } from '../../core/calendar.ts';
import { store } from '../../store/index.ts';
import { today } from '../../ui/clock.ts';
import { h } from '../../ui/dom.ts';
import { download } from '../../ui/download.ts';
import { notify, say } from '../../ui/messages.ts';
import { openSheet, type Sheet } from '../../ui/sheet.ts';
import { formatDay } from '../../ui/format.ts';
import { fill } from '../../ui/text.ts';
import { FILE_LIMIT, FILE_LIMIT_MB, readBackup, writeBackup } from './backup-file.ts';
import copy from './copy/history.json';
import { isAllAtHand, readDevice, site } from './device.ts';
import { createPreview } from './preview.ts';
import { refusalText } from './refusal-text.ts';
import { stoneCard } from './stone-card.ts';

const lastBackup = store.value<Day>('lastBackup', '', isDay);

export async function saveBackup(): Promise<void> {
  const text = writeBackup(await readDevice(), site);
  download(`${brand.id}-backup-${today()}.json`, text, 'application/json');
  if (!(await isAllAtHand())) return void notify(copy.partial);
  lastBackup.set(today());
  if (text.length > FILE_LIMIT) notify(fill(copy.outgrown, { limit: FILE_LIMIT_MB }));
  else say(copy.saved);
}

export function backupCard(signal: AbortSignal, onAdded?: () => void): HTMLElement {
  const fault = h('p', { class: 'error', role: 'alert' });
  const last = h('p', { class: 'soft' });
  const picker = h('input', { type: 'file', hidden: true, onchange: picked });

  async function restore(file: File): Promise<void> {
    fault.textContent = '';
    const reading = await readBackup(file, site).catch(() => undefined);
    if (!reading || 'fault' in reading) {
      fault.textContent = reading ? refusalText(reading, 'file') : copy.fileUnreadable;
      return fault.scrollIntoView({ block: 'nearest' });
    }
    const preview = await createPreview(reading.history, {
      onCancel: () => sheet?.close(),
      onAdded,
    });
    const sheet: Sheet | undefined = signal.aborted ? undefined : openSheet(copy.restore, preview);
  }

  async function picked(): Promise<void> {
    const [file] = picker.files ?? [];
    if (file) await restore(file);
    // Or choosing the same file again would not be a change.
    picker.value = '';
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void restore(file);
  }

  function showLast(): void {
    const day = lastBackup.get();
    last.textContent = day ? fill(copy.lastBackup, { date: formatDay(day) }) : copy.noBackup;
  }

  showLast();
  lastBackup.watch(showLast, signal);
  addEventListener('dragover', onDrag, { signal });
  addEventListener('drop', onDrag, { signal });
  return stoneCard(
    'backup',
    h('p', {}, copy.backupHelp),
    last,
    h(
      'div',
      { class: 'buttons even' },
      h('button', { class: 'button primary', onclick: saveBackup }, copy.save),
      h('button', { class: 'button', onclick: () => picker.click() }, copy.restoreShort),
    ),
    picker,
    fault,
  );
}
