import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { isDay } from '../../../core/calendar.ts';
import { cleanText } from '../../../core/names.ts';
import type { ReadOptions } from '../../../maker/word-file/options.ts';
import type { Refusal } from '../../../maker/word-file/reasons.ts';
import { randomId } from '../../../store/player.ts';
import { button, buttons } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { card, field, soft, toggle } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import { errorLine, form, select, submit } from '../../../ui/form.ts';
import { plural } from '../../../ui/format.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import copy from './copy/packs.json';
import { createReader } from './reader.ts';
import { BANDS, TITLE_LIMIT, type Pack } from './rules/pack.ts';
import { COLUMNS, fieldOptions, listText, rowsOf, sortLines } from './rules/word-list.ts';
import { draftWords, packs } from './saved.ts';

const FILE_LIMIT = 20 * 1024 * 1024;
const LINES_NAMED = 50;
const PAUSE_MS = 300;

const NEW_PACK = {
  title: '',
  band: 'today',
  weekends: false,
  realWords: false,
  familySafe: true,
} as const;

/** Makes a pack, or changes `start`. A `start` with a fresh id makes a copy. */
export function showEditor({ root, signal, setBand }: ScreenContext, start?: Pack): void {
  const pack: Pack = { ...NEW_PACK, id: randomId(), tries: brand.tries, words: [], ...start };
  const read = createReader(signal);
  const box = h('textarea', { rows: 7, wrap: 'soft', autocapitalize: 'none', spellcheck: 'false' });
  const picker: HTMLInputElement = h('input', {
    type: 'file',
    hidden: true,
    onchange: () => open(picker.files?.[0]),
  });
  const title = h('input', { maxlength: TITLE_LIMIT, value: pack.title });
  const band = select(
    BANDS.map((name) => [name, copy[`band-${name}`]]),
    pack.band,
  );
  const tries = select(
    Array.from({ length: 10 }, (_, n) => [`${n + 1}`, `${n + 1}`]),
    `${pack.tries}`,
  );
  const from = h('input', { type: 'date', value: pack.from ?? today() });
  const daily = h(
    'div',
    { class: 'stack', hidden: !pack.from },
    field(copy.firstDay, from),
    toggle(copy.weekends, pack.weekends, (on) => (pack.weekends = on)),
  );
  const preview = h('div', { class: 'stack', role: 'status' });
  const fault = errorLine();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const showFault = (text: string): void => setChildren(preview, h('p', { class: 'error' }, text));

  /** Says why nothing was read, and offers the sheets or columns where it was a matter of doubt. */
  function refuse(refusal: Refusal, retry: (options: ReadOptions) => unknown): void {
    const { code } = refusal;
    showFault(
      /^which|large|many/.test(code)
        ? copy[code.startsWith('which') ? 'which' : 'fileTooLarge']
        : copy.notAList,
    );
    if (code === 'which-sheet')
      preview.append(buttons(refusal.sheets.map((sheet) => button(sheet, () => retry({ sheet })))));
    if (code === 'which-column')
      preview.append(
        buttons(
          refusal.columns.map(({ label, number }) =>
            button(label, () => retry({ column: `${number}` })),
          ),
        ),
      );
  }

  async function check(): Promise<Pack['words']> {
    clearTimeout(timer);
    if (!start) draftWords.save(box.value.slice(0, 100_000));
    const file = await read(box.value, fieldOptions(box.value)).catch(() =>
      showFault(copy.noReader),
    );
    if (!file) return [];
    if ('refusal' in file) return (refuse(file.refusal, (options) => take(box.value, options)), []);
    const { words, leftOut } = sortLines(file, brand.language);
    const named = leftOut.filter(({ text }) => text !== COLUMNS.replaceAll('\t', ', '));
    setChildren(
      preview,
      h('h3', {}, plural(copy.count, words.length)),
      h(
        'p',
        { class: 'pack-chips', translate: 'no' },
        words.map(([word]) => h('b', {}, word)),
      ),
      named
        .slice(0, LINES_NAMED)
        .map(({ line, text, why }) =>
          h(
            'p',
            { class: why === 'heading' ? 'soft' : 'error' },
            fill(copy.leftOut, { line, text: text.slice(0, 40), why: copy[why] }),
          ),
        ),
      named.length > LINES_NAMED && soft(fill(copy.moreLeftOut, { n: named.length - LINES_NAMED })),
    );
    return words;
  }

  /** A file's lines go into the field, unusable ones too, where they can be mended. */
  async function take(input: Uint8Array | string, options: ReadOptions): Promise<void> {
    const file = await read(input, options).catch(() => showFault(copy.noReader));
    if (!file) return;
    if ('refusal' in file)
      return refuse(file.refusal, (more) => take(input, { ...options, ...more }));
    const rows = rowsOf(file);
    if (typeof input !== 'string' && box.value.trim()) {
      const typed = await read(box.value, fieldOptions(box.value));
      rows.unshift(
        ...('refusal' in typed ? box.value.split('\n').map((line) => [line]) : rowsOf(typed)),
      );
    }
    box.value = listText(rows);
    if (file.headings.length > 1) title.value ||= file.headings[0]!.text.slice(0, TITLE_LIMIT);
    await check();
  }

  async function open(file?: File): Promise<void> {
    if (!file) return;
    if (file.size > FILE_LIMIT) return showFault(copy.fileTooLarge);
    const bytes = new Uint8Array(await file.arrayBuffer());
    picker.value = '';
    const saved = /^\S+(#\/pack\/[\w.-]+)\s*$/.exec(new TextDecoder().decode(bytes));
    if (saved) location.hash = saved[1]!;
    else await take(bytes, { fileName: file.name });
  }

  async function make(): Promise<void> {
    const words = await check();
    const name = cleanText(title.value, TITLE_LIMIT, brand.language.code);
    const faults = [
      words.length === 0 && copy.noWords,
      title.value.trim() && !name && copy.badTitle,
      !daily.hidden && !(isDay(from.value) && from.value < '9000') && copy.badDay,
    ];
    fault.textContent = faults.filter(Boolean).join(' ');
    if (fault.textContent) return;
    delete pack.from;
    void packs.save(pack.id, {
      ...pack,
      words,
      title: name || copy.untitled,
      tries: +tries.value,
      ...(!daily.hidden && { from: from.value }),
      savedAt: Date.now(),
    });
    if (!start) draftWords.save('');
    location.hash = href('create', 'pack', pack.id);
  }

  box.value = start ? listText(start.words) : draftWords.peek();
  box.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MS);
  };
  signal.addEventListener('abort', () => clearTimeout(timer));
  band.onchange = () => setBand(`--band-${(pack.band = BANDS[band.selectedIndex]!)}`);
  setBand(`--band-${pack.band}`);
  root.ondragover = (event) => event.preventDefault();
  root.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void open(file);
  };
  const fields = form(
    make,
    card(
      copy.list,
      button(copy.chooseFile, () => picker.click()),
      picker,
      field(copy.words, box, copy.wordsHelp),
      preview,
      field(copy.packTitle, title),
    ),
    h(
      'details',
      { class: 'card pack-options' },
      h('summary', {}, copy.options),
      h(
        'div',
        { class: 'stack' },
        h('div', { class: 'pair' }, field(copy.band, band), field(copy.tries, tries)),
        toggle(copy.oneADay, !!pack.from, (on) => (daily.hidden = !on)),
        daily,
        toggle(copy.realWords, pack.realWords, (on) => (pack.realWords = on)),
        toggle(copy.familySafe, pack.familySafe, (on) => (pack.familySafe = on)),
      ),
    ),
    fault,
    submit(copy.make),
  );
  root.append(h('div', { class: 'page pack' }, fields));
  if (box.value) void check();
}
