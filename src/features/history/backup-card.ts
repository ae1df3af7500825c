import { brand } from 'virtual:brand';
import type { Day } from '../../core/calendar.ts';
import { daySchema } from '../../core/schema.ts';
import { whenAnswering } from '../../store/exchange.ts';
import { store } from '../../store/index.ts';
import { button } from '../../ui/button.ts';
import { today } from '../../ui/clock.ts';
import { soft } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { download } from '../../ui/download.ts';
import { errorLine } from '../../ui/form.ts';
import { formatDay } from '../../ui/format.ts';
import { say } from '../../ui/messages.ts';
import { notify } from '../../ui/notices.ts';
import { openSheet, type Sheet } from '../../ui/sheet.ts';
import { fill } from '../../ui/text.ts';
import { FILE_LIMIT, FILE_LIMIT_MB, readBackup, writeBackup } from './backup-file.ts';
import copy from './copy/history.json';
import { readDevice } from './device.ts';
import { createPreview } from './preview.ts';
import { refusalText } from './refusal-text.ts';
import type { Site } from './rules/history.ts';
import { stoneCard } from './stone-card.ts';

const lastBackup = store.value<Day>('lastBackup', '', daySchema);

export async function saveBackup(site: Site): Promise<void> {
  const text = writeBackup(await readDevice(site), site);
  download(`${brand.id}-backup-${today()}.json`, text, 'application/json');
  // A read falls back on the latest few games when the database is away.
  if (!(await whenAnswering(store).catch(() => false))) return void notify(copy.partial);
  lastBackup.save(today());
  const outgrown = FEATURES.circle ? copy.outgrown : copy.outgrownPlain;
  if (text.length > FILE_LIMIT) notify(fill(outgrown, { limit: FILE_LIMIT_MB }));
  else say(copy.saved);
}

export function backupCard(site: Site, signal: AbortSignal, onAdded?: () => void): HTMLElement {
  const fault = errorLine();
  const last = soft();
  const picker = h('input', { type: 'file', hidden: true, onchange: picked });

  async function restore(file: File): Promise<void> {
    fault.textContent = '';
    const reading = await readBackup(file, site).catch(() => undefined);
    if (!reading || 'fault' in reading) {
      fault.textContent = reading ? refusalText(reading, 'file') : copy.fileUnreadable;
      return fault.scrollIntoView({ block: 'nearest' });
    }
    const preview = await createPreview(reading, site, {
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
    const day = lastBackup.peek();
    last.textContent = day ? fill(copy.lastBackup, { date: formatDay(day) }) : copy.noBackup;
  }

  showLast();
  lastBackup.watch(showLast, signal);
  addEventListener('dragover', onDrag, { signal });
  addEventListener('drop', onDrag, { signal });
  return stoneCard(
    'backup',
    h('p', {}, FEATURES.circle ? copy.backupHelp : copy.backupHelpPlain),
    last,
    h(
      'div',
      { class: 'buttons even' },
      button(copy.save, () => saveBackup(site), 'primary'),
      button(copy.restoreShort, () => picker.click()),
    ),
    picker,
    fault,
  );
}
